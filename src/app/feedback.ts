import type { createSound } from '../device/sound.ts';
import { vibrate } from '../device/vibration.ts';
import { keepAwake } from '../device/wake-lock.ts';
import type { Game, GameEvent } from '../engine/index.ts';
import { isInDanger } from '../render/animator.ts';
import type { Model } from './model.ts';

type Sound = ReturnType<typeof createSound>;
type Effect = Parameters<Sound['play']>[0];

/** What the player hears and feels. */
export interface Feedback {
  react(event: GameEvent, game: Game): void;
  play(effect: Effect): void;
  setPlaying(isPlaying: boolean): void;
}

function effectOf(event: GameEvent): Effect | undefined {
  switch (event.type) {
    case 'moved':
      return event.by === 'left' || event.by === 'right' ? 'move' : undefined;
    case 'turned':
      return event.by === 'beat' ? 'spin' : 'turn';
    case 'fixed':
      return event.dropped === null ? 'lock' : 'drop';
    case 'cleared':
      return event.rows.length === 4 ? 'bigClear' : 'clear';
    case 'held':
    case 'undone':
      return 'hold';
    case 'rose':
    case 'wiped':
      return 'rise';
    case 'levelUp':
    case 'levelPassed':
    case 'won':
      return 'levelPassed';
    case 'over':
      return 'over';
  }
}

export function createFeedback(model: Model): Feedback {
  let sound: Sound | undefined;
  let loading: Promise<void> | undefined;
  let isPlaying = false;
  let wasInDanger = false;

  function tune(): void {
    const { effectsVolume, musicVolume } = model.state.settings;
    sound?.setVolumes(effectsVolume, musicVolume);
  }

  /** Browsers allow sound only from a tap or a key, and iOS wants another after a call. */
  function wake(): void {
    sound?.wake();
    loading ??= import('../device/sound.ts').then(
      ({ createSound }) => {
        sound = createSound();
        tune();
        sound.wake();
        sound.setPlaying(isPlaying);
      },
      () => (loading = undefined),
    );
  }

  function play(effect: Effect): void {
    sound?.play(effect);
    const kind = effect === 'bigClear' ? 'clear' : effect;
    const isFelt = kind === 'drop' || kind === 'clear' || kind === 'levelPassed' || kind === 'over';
    if (isFelt && model.state.settings.vibration) vibrate(kind);
  }

  for (const type of ['pointerup', 'keydown']) addEventListener(type, wake, true);
  model.onChange(tune);

  return {
    play,
    react(event, game) {
      const effect = effectOf(event);
      if (effect) play(effect);
      if (event.type !== 'appeared') return;
      const inDanger = isInDanger(game.snapshot());
      if (inDanger && !wasInDanger) play('danger');
      wasInDanger = inDanger;
    },
    setPlaying(on) {
      if (on === isPlaying) return;
      isPlaying = on;
      keepAwake(on);
      sound?.setPlaying(on);
    },
  };
}
