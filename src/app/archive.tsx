import { applyImport, exportFile, exportText, planImport } from '../storage/backup.ts';
import {
  deleteSavedGame,
  keepShared,
  listResults,
  loadReplay,
  setKept,
} from '../storage/history.ts';
import type { Store } from '../storage/store.ts';
import type { Archive } from '../ui/records/archive.ts';
import { Backup } from '../ui/records/backup.tsx';
import { Opened } from '../ui/records/opened.tsx';
import { PastGame } from '../ui/records/past-game.tsx';
import { Records } from '../ui/records/records.tsx';
import { SavedGames } from '../ui/records/saved-games.tsx';
import type { ScreenTable } from '../ui/routes.ts';
import '../ui/styles/on-demand.css';

type ArchiveScreen = 'records' | 'pastGame' | 'savedGames' | 'backup' | 'opened';

/** The screens of past games and backups, joined to storage. `refresh` reads all of it again. */
export function archiveScreens(
  store: Store,
  refresh: () => Promise<unknown>,
): Pick<ScreenTable, ArchiveScreen> {
  const archive: Archive = {
    results: () => listResults(store),
    replayOf: (id) => loadReplay(store, id),
    setKept: (id, kept) => setKept(store, id, kept),
    keepShared: (replay, result, marks) => keepShared(store, replay, result, marks),
    giveUp: (slot) => deleteSavedGame(store, slot).finally(refresh),
    exportFile: () => exportFile(store),
    exportText: () => exportText(store),
    planImport: (backup, choices) => planImport(store, backup, choices),
    applyImport: (backup, choices) => applyImport(store, backup, choices).finally(refresh),
  };
  return {
    records: () => <Records archive={archive} />,
    pastGame: (route) => <PastGame {...route} archive={archive} />,
    savedGames: () => <SavedGames archive={archive} />,
    backup: () => <Backup archive={archive} />,
    opened: ({ content }) => <Opened content={content} archive={archive} />,
  };
}
