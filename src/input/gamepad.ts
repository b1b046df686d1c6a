import type { Control } from '../player/settings.ts';
import type { LiveGame } from '../session/live-game.ts';
import { clickFocused, moveFocus, stepFocused } from './focus.ts';
import { listen } from './listeners.ts';
import { readPads, type PadInput } from './pad.ts';
import { createRepeater, type RepeatOptions } from './repeater.ts';

export interface GamepadHost {
  /** Null in menus. */
  game: () => LiveGame | null;
  options: () => RepeatOptions;
  onCommand: (command: 'pause' | 'hint' | 'back') => void;
}

/** The stick never drops: it is too easily pushed up on the way across. */
const IN_PLAY: Partial<Record<PadInput, Control>> = {
  left: 'left',
  right: 'right',
  down: 'down',
  up: 'drop',
  stickLeft: 'left',
  stickRight: 'right',
  stickDown: 'down',
  a: 'turn',
  b: 'turnBack',
  x: 'turnHalf',
  y: 'hint',
  leftBumper: 'hold',
  rightBumper: 'hold',
  leftTrigger: 'hold',
  rightTrigger: 'drop',
  select: 'undo',
  start: 'pause',
};

const MENU_MOVES: Partial<Record<PadInput, () => void>> = {
  up: () => moveFocus(-1),
  down: () => moveFocus(1),
  left: () => stepFocused(-1),
  right: () => stepFocused(1),
  stickUp: () => moveFocus(-1),
  stickDown: () => moveFocus(1),
  stickLeft: () => stepFocused(-1),
  stickRight: () => stepFocused(1),
};

const MENU_REPEAT_MS = { delay: 400, rate: 120 };
/** A turn meant for the last piece must not dismiss the screen that follows it. */
const MENU_GUARD_MS = 400;

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // An insecure or embedded page may have no pads to ask for.
    return [];
  }
}

/** Plays and works the menus by any pad. Returns a function that stops it. */
export function watchGamepads({ game, options, onCommand }: GamepadHost): () => void {
  const currentGame: LiveGame = {
    pieceAt: (time) => game()?.pieceAt(time) ?? null,
    press: (action, time) => game()?.press(action, time) ?? false,
  };
  const repeater = createRepeater(currentGame, options);
  let held = new Set<PadInput>();
  let menuRepeat: { input: PadInput; dueAt: number } | null = null;
  let playedAt = -Infinity;
  let frame = 0;

  function pressInPlay(input: PadInput, time: number): void {
    const control = IN_PLAY[input];
    // A thumb that rolls on to a diagonal did not mean to drop.
    if (input === 'up' && (held.has('left') || held.has('right'))) return;
    if (control === 'pause' || control === 'hint') onCommand(control);
    else if (control) repeater.hold(input, control, time);
  }

  function pressInMenu(input: PadInput, time: number, repeatIn = MENU_REPEAT_MS.delay): void {
    if (input === 'start') return onCommand('pause');
    if (time - playedAt < MENU_GUARD_MS) return;
    if (input === 'a') clickFocused();
    if (input === 'b') onCommand('back');
    const move = MENU_MOVES[input];
    menuRepeat = move ? { input, dueAt: time + repeatIn } : null;
    move?.();
  }

  function poll(): void {
    frame = requestAnimationFrame(poll);
    const time = performance.now();
    const before = held;
    held = readPads(connectedPads(), before);
    for (const input of before) if (!held.has(input)) repeater.release(input);

    const isPlaying = game() !== null;
    if (isPlaying) playedAt = time;
    else repeater.releaseAll();
    if (menuRepeat && (isPlaying || !held.has(menuRepeat.input))) menuRepeat = null;
    if (menuRepeat && time >= menuRepeat.dueAt) {
      pressInMenu(menuRepeat.input, time, MENU_REPEAT_MS.rate);
    }
    for (const input of held) {
      if (!before.has(input)) (isPlaying ? pressInPlay : pressInMenu)(input, time);
    }
  }

  function stop(): void {
    cancelAnimationFrame(frame);
    repeater.releaseAll();
    menuRepeat = null;
  }

  function restart(): void {
    stop();
    const pads = connectedPads();
    if (document.hidden || pads.length === 0) return;
    // The press that woke the pad is not a command.
    held = readPads(pads, held);
    frame = requestAnimationFrame(poll);
  }

  const unlistenPads = listen(window, { gamepadconnected: restart, gamepaddisconnected: restart });
  const unlistenPage = listen(document, { visibilitychange: restart });
  restart();

  return () => {
    unlistenPads();
    unlistenPage();
    stop();
  };
}
