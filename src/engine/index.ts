// Playing a game
export { ACTIONS, TURNS, type Action, type Turn } from './actions.ts';
export type { GameEvent, Input, Listener } from './events.ts';
export { createGame, restoreGame, type Game, type Side } from './game.ts';
export { OptionError } from './option-error.ts';
export { LIMITS, type GameOptions, type Setup } from './options.ts';
export { SAVE_VERSION, type Save } from './save.ts';
export type { Snapshot, VisiblePiece } from './snapshot.ts';
export { starLimits, starsFor } from './modes/campaign.ts';
export type { Start } from './start.ts';

// Replays
export { createPlayback, type Playback } from './playback.ts';
export {
  advanceTo,
  applyInput,
  playReplay,
  record,
  replayUpTo,
  type Moment,
  type Replay,
} from './replay.ts';

// Modes, and what a new one is made of
export { finish, winAtGoal } from './ending.ts';
export type {
  GoalProgress,
  GoalProgress as Progress,
  Mode,
  Modes,
  OwnState,
} from './modes/mode.ts';
export { dailySeed } from './modes/daily.ts';
export { MODES, type ModeName } from './modes/index.ts';
export { raiseStack as raiseGround } from './rising.ts';
export type { Play, State, Status } from './state.ts';

// The rules themselves, for players and views that must not keep a second copy
export { EMPTY, hasRoom, isEmptyRow, type IsFree } from './board.ts';
export { cellsOf, KINDS, shapeOf, type Cell, type Dealt, type Kind, type Pose } from './pieces.ts';
export { diceFor, type Dice } from './random.ts';
export {
  RULE_SETS,
  RULES_VERSION,
  rulesOf,
  type Award,
  type RuleSet,
  type RulesName,
  type Spin,
} from './rules/rule-set.ts';
export { TUNING } from './rules/classic/tuning.ts';
export { turned, type Turned } from './rules/turning.ts';
