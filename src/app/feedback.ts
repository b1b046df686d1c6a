import type { ReadableAtom } from 'nanostores';
import { effectOf } from '../audio/cues.ts';
import { createSound, type Effect } from '../audio/sound.ts';
import { vibrate } from '../device/vibration.ts';
import { keepAwake } from '../device/wake-lock.ts';
import { isInDanger } from '../render/danger.ts';
import type { Feed } from '../session/feed.ts';
import { isLive, type Session } from '../session/session.ts';
import type { Profile } from '../ui/contexts.ts';

/** What the player hears and feels, and the screen's staying awake. */
export interface Feedback {
  followGame(feed: Feed): void;
  followSession(session: Session): void;
}

export function createFeedback(profile: ReadableAtom<Profile>): Feedback {
  const sound = createSound();

  function play(effect: Effect): void {
    sound.play(effect);
    const kind = effect === 'bigClear' ? 'clear' : effect;
    const isFelt = kind === 'drop' || kind === 'clear' || kind === 'levelPassed' || kind === 'over';
    if (isFelt && profile.get().settings.vibration) vibrate(kind);
  }

  function wake(): void {
    const { effectsVolume, musicVolume } = profile.get().settings;
    sound.setVolumes(effectsVolume, musicVolume);
    sound.wake();
  }

  function followGame(feed: Feed): void {
    let wasInDanger = false;
    feed.on((event) => {
      const effect = effectOf(event);
      if (effect) play(effect);
      if (event.type !== 'appeared') return;
      const inDanger = isInDanger(feed.snapshot());
      if (inDanger && !wasInDanger) play('danger');
      wasInDanger = inDanger;
    });
  }

  // Browsers allow sound only from a tap or a key, and iOS wants another after a call.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, true);

  return {
    followGame,
    followSession({ loop, state }) {
      followGame(loop);
      state.listen((now, before) => {
        if (now.phase === before?.phase && now.count === before.count) return;
        if (now.phase === 'countdown') wake();
        keepAwake(isLive(now));
        sound.setPlaying(isLive(now));
        if (now.phase === 'countdown') play('count');
        if (now.phase === 'running') play('go');
      });
    },
  };
}
