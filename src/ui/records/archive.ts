import type { Replay, Snapshot } from '../../engine/index.ts';
import type { Backup } from '../../formats/backup.ts';
import type { ImportSummary } from '../../player/import-summary.ts';
import type { Result } from '../../player/result.ts';

/** Anything but 'done' means that nothing has changed. */
export type ImportEnd = 'done' | 'busy' | 'blocked' | 'full' | 'cutOff' | 'damaged' | 'newer';

/** The player's past games and backups. The app gives it to the screens that need it. */
export interface Archive {
  /** Newest first. */
  results(): Promise<Result[]>;
  /** Null if it is lost. */
  replayOf(id: string): Promise<Replay | null>;
  setKept(id: string, kept: boolean): Promise<void>;
  keepShared(replay: Replay, result: Snapshot): Promise<unknown>;
  /** Ends a saved game, unless another tab is playing it. */
  giveUp(slot: string): Promise<'deleted' | 'busy'>;
  exportFile(): Promise<string>;
  exportText(): Promise<string>;
  planImport(backup: Backup): Promise<ImportSummary>;
  applyImport(backup: Backup): Promise<ImportEnd>;
}

export interface WithArchive {
  archive: Archive;
}
