import { effectScore, type Effect } from './effects.ts';
import { LAYERS, layerScore, type Layer } from './layers.ts';
import { render } from './synth.ts';
import type { Tune } from './tune.ts';

export interface Recording {
  readonly buffer: AudioBuffer;
  /** The seconds after which it repeats, if it does. */
  readonly loop?: number;
}

type Name = Effect | Layer;

const isLayer = (name: Name): name is Layer => LAYERS.includes(name as Layer);

export async function record(tune: Tune, name: Name): Promise<Recording> {
  const score = isLayer(name) ? layerScore(tune, name) : effectScore(tune, name);
  return { buffer: await render(score), loop: score.loop };
}

/** The sounds of one tune. */
export interface Recordings {
  readonly tune: Tune;
  readonly ready: Map<Name, Recording>;
  /** Renders the first of these that is still to do, unless one is under way. */
  prepare(names: readonly Name[]): void;
}

/** Sounds are rendered one at a time, each in a task of its own, so that no frame waits for many. */
export function createRecordings(tune: Tune, onRendered: () => void): Recordings {
  const ready = new Map<Name, Recording>();
  const begun = new Set<Name>();
  let isBusy = false;

  return {
    tune,
    ready,
    prepare(names) {
      const name = names.find((name) => !begun.has(name));
      if (isBusy || !name) return;
      isBusy = true;
      begun.add(name);
      setTimeout(async () => {
        // A sound that cannot be made stays silent.
        const recording = await record(tune, name).catch(() => null);
        if (recording) ready.set(name, recording);
        isBusy = false;
        onRendered();
      });
    },
  };
}
