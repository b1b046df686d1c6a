import { createGame, MODES, playReplay, type Game, type GameOptions } from '../engine/index.ts';
import { categoryOf, type GameInfo } from '../player/game-info.ts';
import { bestOf, type Progress } from '../player/progress.ts';
import type { Settings } from '../player/settings.ts';
import type { Plan } from '../screens/shell.ts';

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0]!;

/** The plan's options, slowed or stilled as the settings ask. */
export function optionsFor({ options, marks, from }: Plan, settings: Settings): GameOptions {
  if (from) return from.options;
  const mode = MODES[(options.mode ?? 'campaign') as keyof typeof MODES];
  const planned = { rules: mode.rules, ...options };
  if (marks?.oneTouch !== undefined) return planned;
  if (settings.scheme === 'oneTouch') return { ...planned, speed: 0, spinnerChance: 0 };
  const { speed } = createGame(planned).setup;
  return settings.slow && speed > 0 ? { ...planned, speed: Math.ceil(speed / 2) } : planned;
}

export function deal(plan: Plan, settings: Settings, progress: Progress): [GameInfo, Game] {
  const options = optionsFor(plan, settings);
  const game = plan.from
    ? playReplay(plan.from)
    : createGame({ ...options, seed: options.seed ?? randomWord() });
  const { speed, mode } = game.setup;
  const info: GameInfo = {
    id: [randomWord(), randomWord()].map((word) => word.toString(36).padStart(7, '0')).join(''),
    purpose: plan.purpose,
    assisted: settings.slow && speed > 0 && !plan.from,
    oneTouch: settings.scheme === 'oneTouch' && speed === 0,
    pace: null,
    toBeat: null,
    ...plan.marks,
  };
  if (plan.purpose === 'standard' && mode === 'sprint') {
    info.pace = bestOf(progress, mode, categoryOf(info))?.splits ?? null;
  }
  return [info, game];
}
