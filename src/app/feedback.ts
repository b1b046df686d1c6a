import type { ReadableAtom } from 'nanostores';
import { cuesOf, progressOf, type Cue, type Win } from '../audio/cues.ts';
import { FIRST_TUNE } from '../audio/first-tune.ts';
import { mixOf } from '../audio/layers.ts';
import { createSound } from '../audio/sound.ts';
import type { Tune } from '../audio/tune.ts';
import { lastLevelOf, rowOf, sceneOf, type SceneName } from '../catalog/index.ts';
import { loadChunk } from '../device/chunks.ts';
import { vibrate } from '../device/vibration.ts';
import { keepAwake } from '../device/wake-lock.ts';
import { starsEarned } from '../player/stars.ts';
import { isInDanger } from '../render/danger.ts';
import type { Feed } from '../session/feed.ts';
import { isLive, REACTION_MS, type Session } from '../session/session.ts';
import type { Profile } from '../ui/contexts.ts';

/** What the player hears and feels, and the screen's staying awake. */
export interface Feedback {
  followGame(feed: Feed): void;
  followSession(session: Session): void;
}

/** A thumb that leans on a wall is refused many times a second. */
const REFUSAL_GAP_MS = 250;

export function createFeedback(profile: ReadableAtom<Profile>): Feedback {
  const sound = createSound();
  let tunes: Partial<Record<SceneName, Tune>> = { peaks: FIRST_TUNE };
  let scene: SceneName = 'peaks';
  let refusedAt = -Infinity;
  let endedAt = Infinity;

  function play(cue: Cue): void {
    sound.play(...cue);
    if (profile.get().settings.vibration) vibrate(cue[0]);
  }

  function wake(): void {
    if (navigator.userActivation?.hasBeenActive === false) return;
    const { effectsVolume, musicVolume } = profile.get().settings;
    sound.setVolumes(effectsVolume, musicVolume);
    sound.wake();
  }

  function skipCeremony(): void {
    if (performance.now() - endedAt < REACTION_MS) return;
    endedAt = Infinity;
    sound.cutPending();
  }

  /** The first tune stands in while the others are fetched, and if they cannot be. */
  function chooseTune(): void {
    sound.setTune(tunes[scene] ?? FIRST_TUNE);
    if (tunes[scene]) return;
    loadChunk(() => import('./scenes.ts')).then(
      ({ TUNES }) => {
        tunes = TUNES;
        chooseTune();
      },
      () => {},
    );
  }

  function followGame(feed: Feed): void {
    function judge(): Win {
      const snapshot = feed.snapshot();
      const { mode, level, isDesigned = false } = snapshot;
      return {
        stars: rowOf(mode).isUntimed ? 3 : starsEarned(snapshot),
        isLast: level === lastLevelOf(mode),
        isDesigned,
      };
    }
    feed.on((event) => cuesOf(event, judge).forEach(play));
    feed.onRefused?.(() => {
      if (performance.now() - refusedAt < REFUSAL_GAP_MS) return;
      refusedAt = performance.now();
      play(['refused']);
    });
  }

  function followSession({ loop, state }: Session): void {
    let wasInDanger = false;

    function remix(): void {
      const snapshot = loop.snapshot();
      const inDanger = isInDanger(snapshot);
      if (inDanger && !wasInDanger) play(['danger']);
      wasInDanger = inDanger;
      sound.setMix(mixOf(progressOf(snapshot), inDanger));
    }

    followGame(loop);
    loop.on(({ type }) => (type === 'appeared' || type === 'rose') && remix());
    state.listen((now, before) => {
      if (now.phase === before?.phase && now.count === before.count) return;
      if (isLive(now) && !(before && isLive(before))) {
        const { mode, level } = loop.snapshot();
        scene = sceneOf(mode, level);
        chooseTune();
        remix();
      }
      if (now.phase === 'countdown') wake();
      endedAt = now.phase === 'ended' ? performance.now() : Infinity;
      keepAwake(isLive(now));
      sound.setPlaying(isLive(now));
      if (now.phase === 'countdown') play(['count']);
      if (now.phase === 'running') play(['go']);
    });
  }

  // Browsers allow sound only from a tap or a key, and iOS wants another after a call.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, true);
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, skipCeremony, true);

  return { followGame, followSession };
}
