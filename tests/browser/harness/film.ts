import { writeFileSync } from 'node:fs';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';
import type { Tab } from './tab.ts';

const FRAME_MS = 100;
/** The palette's last place, for a pixel that the frame before has already. */
const UNCHANGED = 63;

/** Writes what the screen shows during `scene` as a GIF, at one pixel for each of the page's. */
export async function film({ cdp }: Tab, path: string, scene: () => Promise<unknown>) {
  const shots: { at: number; data: string }[] = [];
  cdp.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    const at = metadata.timestamp! * 1000;
    if (at - (shots.at(-1)?.at ?? 0) >= FRAME_MS) shots.push({ at, data });
    void cdp.send('Page.screencastFrameAck', { sessionId });
  });
  await cdp.send('Page.startScreencast', { format: 'png' });
  await scene();
  await cdp.send('Page.stopScreencast');

  const frames = shots.map(({ data }) => PNG.sync.read(Buffer.from(data, 'base64')));
  const sample = Buffer.concat(frames.filter((_, at) => at % 5 === 0).map(({ data }) => data));
  const colours = gifenc.quantize(new Uint8Array(sample), UNCHANGED);
  const palette = Array.from({ length: UNCHANGED + 1 }, (_, at) => colours[at] ?? [0, 0, 0]);
  const gif = gifenc.GIFEncoder();
  let before: Uint8Array | undefined;
  frames.forEach(({ data, width, height }, index) => {
    const pixels = gifenc.applyPalette(new Uint8Array(data), colours);
    const changes = pixels.map((colour, at) => (colour === before?.[at] ? UNCHANGED : colour));
    gif.writeFrame(changes, width, height, {
      palette: before ? undefined : palette,
      delay: (shots[index + 1]?.at ?? shots[index].at + 1500) - shots[index].at,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    before = pixels;
  });
  gif.finish();
  writeFileSync(path, gif.bytes());
}
