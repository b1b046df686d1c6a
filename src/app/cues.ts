import { createSound } from '../audio/sound.ts';
import { vibrate } from '../device/vibration.ts';
import { keepAwake } from '../device/wake-lock.ts';
import type { Game, GameEvent } from '../engine/index.ts';
import { isInDanger } from '../render/animator.ts';
import type { Model } from './model.ts';

type Effect = Parameters<ReturnType<typeof createSound>['play']>[0];

/** What the player hears and feels, and the screen's staying awake. */
export interface Cues {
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

export function createCues(model: Model): Cues {
  const sound = createSound();
  let wasPlaying = false;
  let wasInDanger = false;

  function tune(): void {
    const { effectsVolume, musicVolume } = model.state.settings;
    sound.setVolumes(effectsVolume, musicVolume);
  }

  function play(effect: Effect): void {
    sound.play(effect);
    const kind = effect === 'bigClear' ? 'clear' : effect;
    const isFelt = kind === 'drop' || kind === 'clear' || kind === 'levelPassed' || kind === 'over';
    if (isFelt && model.state.settings.vibration) vibrate(kind);
  }

  model.onChange(tune);
  tune();
  // Browsers allow sound only from a tap or a key, and iOS wants another after a call.
  for (const type of ['pointerup', 'keydown']) addEventListener(type, () => sound.wake(), true);
  sound.wake();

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
    setPlaying(isPlaying) {
      if (isPlaying === wasPlaying) return;
      wasPlaying = isPlaying;
      keepAwake(isPlaying);
      sound.setPlaying(isPlaying);
    },
  };
}
