import type { SceneName } from '../../catalog/index.ts';
import { CAMPAIGN_SHAPES, disc, land, type Shapes } from './scenes.ts';

const stone = (y: number, rx: number): string => `M${78 - rx} ${y}a${rx} 6 0 1 0 0-.1z`;
const chevron = (x: number): string => `M${x} 72h14l18 22-18 22h-14l18-22z`;
const ray = (degrees: number): string => {
  const edge = (angle: number): string =>
    [Math.cos, Math.sin]
      .map((along, axis) => Math.round(100 + 14 * axis - 160 * along((angle * Math.PI) / 180)))
      .join(' ');
  return `M100 114L${edge(degrees - 4)} ${edge(degrees + 4)}z`;
};

/** Those of the other modes load on demand. */
export const SHAPES: Record<SceneName, Shapes> = {
  ...CAMPAIGN_SHAPES,
  road: {
    light: disc(100, 100, 22),
    far: land('0 96 28 88 62 106H138L168 90 200 102'),
    near: 'M97 106h6l80 94H17zM99.5 112l-1 10h3l-1-10zM98 130l-1 18h6l-1-18z',
  },
  track: {
    light: chevron(64) + chevron(88) + chevron(112),
    far: 'M0 82h58l4 5H0zM14 101h48l-4 5H14z' + land('0 122H200'),
    near: land('0 131H200'),
  },
  dial: {
    light: disc(100, 97, 26),
    far: 'M100 97V76a21 21 0 0 1 18 32zM94 64h12v5H94z' + land('0 112 100 130 200 112'),
    near: land('0 126 100 140 200 126'),
  },
  cave: {
    light: 'M112 86l12 14-12 14-12-14zM80 98l7 8-7 8-7-8z',
    far:
      'M0 0H200V76L180 70 166 96 152 70 138 82 126 68H98L88 86 76 68 58 94 44 70 22 84 0 70z' +
      land('0 112 24 120 40 104 58 122H134L150 106 168 120 200 114'),
    near: land('0 130 50 126 96 134 150 126 200 132'),
  },
  flood: {
    light: 'M126 62l-16 24h10l-8 22 24-29h-11l11-17z',
    far: land('0 118Q30 118 46 98T90 92Q70 96 78 110T130 120 160 108 186 104Q176 112 200 118'),
    near: land('-6 126' + 'q16 12 32 0'.repeat(7)),
  },
  garden: {
    light: disc(124, 90, 18),
    far: land('0 112Q50 122 100 116T200 104'),
    near: stone(120, 19) + stone(107, 14) + disc(78, 94, 6.5) + land('0 128Q100 122 200 132'),
  },
  sunrise: {
    light: disc(100, 114, 22) + [18, 54, 90, 126, 162].map(ray).join(''),
    far: land('0 108Q50 118 100 116T200 108'),
    near: land('0 132Q60 120 120 130T200 124'),
  },
  arena: {
    light: 'M100 72l6 16 16-6-8 15 14 9-17 2 2 17-13-12-13 12 2-17-17-2 14-9-8-15 16 6z',
    far: 'M0 50 68 100 0 150z' + land('0 132H200'),
    near: 'M200 50 132 100 200 150z' + land('0 140H200'),
  },
};
