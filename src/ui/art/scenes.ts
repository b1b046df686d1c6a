import type { SceneName } from '../../catalog/index.ts';

/**
 * Three flat shapes under a sky, on a 200 by 200 grid. A tall screen shows its middle columns and a
 * wide tile its middle rows, so what matters lies near the centre.
 */
export interface Shapes {
  light: string;
  far: string;
  near: string;
}

export const disc = (x: number, y: number, r: number): string =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
const star = (x: number, y: number): string => `M${x} ${y - 3}l1 2 2 1-2 1-1 2-1-2-2-1 2-1z`;
/** Closes a skyline down to the floor. */
export const land = (skyline: string): string => `M${skyline}V200H0z`;

export const CAMPAIGN_SHAPES = {
  peaks: {
    light: disc(130, 88, 19),
    far: land('0 120 30 98 52 112 88 76 128 116 164 98 200 120'),
    near: land('0 128 40 116 84 134 140 114 200 134'),
  },
  shore: {
    light: disc(72, 88, 16) + 'M128 74v31h-20zM131 84v21h15zM110 108h36l-6 9h-24z',
    far: land('0 112' + 'q12.5 9 25 0'.repeat(8)),
    near: land('-12 126' + 'q14 10 28 0'.repeat(8)),
  },
  dunes: {
    light: disc(124, 98, 25),
    far: land('0 122H40L78 80 114 120H138L160 98 184 122H200'),
    near: 'M78 80l36 40-22 10z' + land('0 132Q50 116 100 128T200 122'),
  },
  city: {
    light:
      'M124 70a14 14 0 1 0 16 17a12 12 0 0 1-16-17z' + star(64, 74) + star(102, 68) + star(170, 78),
    far: land(
      '0 104H16V92H32V108H50V96H68V110H78V84l7-10 7 10V104H108V98H122V112H142V96H160V106H178V90H200',
    ),
    near: land('0 122H24V114H44V126H62V116H82V128H98V112H116V124H134V118H156V128H174V116H200'),
  },
  orbit: {
    light:
      disc(122, 88, 13) +
      'M98 97q22 2 48-18q-18 25-48 18z' +
      star(66, 76) +
      star(86, 98) +
      star(30, 92) +
      star(168, 74) +
      star(110, 40) +
      star(72, 22),
    far: land('0 134Q70 92 200 130'),
    near: land('0 150Q120 106 200 140') + disc(62, 122, 4),
  },
} satisfies Partial<Record<SceneName, Shapes>>;

/** Sky, light, far and near. White text can be read on the last two. */
const COLOURS: Record<SceneName, string> = {
  peaks: '#3db4f2 #ffd23f #1566d8 #0b3a86',
  shore: '#6fe0cf #fff3c4 #0b7a85 #07454f',
  dunes: '#ff8a4c #ffd23f #b5382a #5c1a26',
  city: '#9d8fff #ffe9a8 #5a43dc #2a1f78',
  orbit: '#2c1b66 #ffd23f #a02cb4 #55166e',
  road: '#ffb627 #fff3c4 #b34a0a #4f230a',
  track: '#ff6b57 #ffd23f #c22a3a #5e1026',
  dial: '#c4a8ff #fff3c4 #7a2fd0 #35126b',
  cave: '#e0a468 #7ff0ff #8a5226 #3f2414',
  flood: '#9dbdd6 #ffd23f #33608f #16294a',
  garden: '#cfe88f #fffbe0 #3c7a2a #1b4020',
  sunrise: '#2ed3a3 #fff3c4 #0a7a60 #06402f',
  arena: '#ff7dbd #ffe9a8 #c0246e #57103a',
};

/** A scene's colours, as the custom properties that the styles use. */
export function sceneColours(name: SceneName): Record<string, string> {
  const [sky, light, far, near] = COLOURS[name].split(' ') as [string, string, string, string];
  return { '--sky': sky, '--light': light, '--far': far, '--near': near };
}
