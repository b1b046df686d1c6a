import type { Cues } from './cues.ts';
import type { Model } from './model.ts';

export type Feedback = Cues;

/** The cues, loaded at the first tap, key or game. A game never waits for them. */
export function createFeedback(model: Model): Feedback {
  let cues: Cues | undefined;
  let loading: Promise<void> | undefined;
  let isPlaying = false;

  function load(): void {
    loading ??= import('./cues.ts').then(
      ({ createCues }) => (cues = createCues(model)).setPlaying(isPlaying),
      () => (loading = undefined),
    );
  }
  for (const type of ['pointerup', 'keydown']) addEventListener(type, load, true);

  return {
    react: (event, game) => cues?.react(event, game),
    play: (effect) => cues?.play(effect),
    setPlaying(on) {
      isPlaying = on;
      cues?.setPlaying(on);
      load();
    },
  };
}
