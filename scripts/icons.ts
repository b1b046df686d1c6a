// Draws the icons in public/: a white piece about to fall into its gap, on a tile of the accent.
import { writeFileSync } from 'node:fs';
import { crc32, deflateSync } from 'node:zlib';

const PALETTE = ['1ba1e2', 'ffffff', '000000'];
/** Each digit is a cell in that colour of the palette. */
const PICTURE = ['.111.', '..1..', '.....', '2...2', '22.22'];

/** In units: a cell's side, the step from one cell to the next, and the whole picture. */
const CELL = 8;
const STEP = 9;
const UNITS = STEP * (PICTURE.length - 1) + CELL;

/** The cells on whole pixels, with the picture taking about `share` of the tile. */
function layOut(size: number, share: number) {
  const unit = Math.round((size * share) / UNITS);
  const offset = (index: number): number => (size - unit * UNITS) / 2 + index * STEP * unit;
  return PICTURE.flatMap((row, y) =>
    [...row].flatMap((mark, x) =>
      mark === '.'
        ? []
        : { left: offset(x), top: offset(y), side: CELL * unit, colour: Number(mark) },
    ),
  );
}

function makeSvg(size: number, share: number): string {
  const squares = layOut(size, share).map(
    ({ left, top, side, colour }) =>
      `<path fill="#${PALETTE[colour]}" d="M${left} ${top}h${side}v${side}h-${side}z"/>`,
  );
  const tile = `<path fill="#${PALETTE[0]}" d="M0 0h${size}v${size}H0z"/>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}">${tile}${squares.join('')}</svg>\n`;
}

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function pngChunk(type: string, ...parts: Uint8Array[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

function makePng(size: number, share: number): Buffer {
  // A row is a filter byte (none) and then a palette index for each pixel.
  const rows = Array.from({ length: size }, () => Buffer.alloc(1 + size));
  for (const { left, top, side, colour } of layOut(size, share)) {
    for (const row of rows.slice(top, top + side)) row.fill(colour, 1 + left, 1 + left + side);
  }
  const eightBitPalette = Buffer.of(8, 3, 0, 0, 0);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', uint32(size), uint32(size), eightBitPalette),
    pngChunk('PLTE', Buffer.from(PALETTE.join(''), 'hex')),
    pngChunk('IDAT', deflateSync(Buffer.concat(rows), { level: 9 })),
    pngChunk('IEND'),
  ]);
}

const ICONS = {
  'icon.svg': makeSvg(56, 0.8),
  'icon-192.png': makePng(192, 0.68),
  'icon-512.png': makePng(512, 0.68),
  // A launcher may cut away all but a circle of 80% of the width.
  'icon-maskable.png': makePng(512, 0.53),
  'apple-touch-icon.png': makePng(180, 0.68),
};

for (const [name, content] of Object.entries(ICONS)) {
  writeFileSync(new URL(`../public/${name}`, import.meta.url), content);
}
