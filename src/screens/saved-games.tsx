import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MENUS } from '../locales/menus.ts';
import { PLAY } from '../locales/play.ts';
import { deleteSavedGame } from '../storage/history.ts';
import { marksOf, summaryOf, titleOf } from './figures.ts';
import { GivingUp } from './giving-up.tsx';
import { Still } from './parts/board.tsx';
import { IconButton } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { Tile } from './parts/tile.tsx';
import { useShell } from './shell.ts';
import './styles/forms.css';

/** Every game in progress, to resume or to end. */
export function SavedGames(): VNode {
  const { say, saved, resume, store, reload, notify, back } = useShell();
  const [slotToEnd, setSlotToEnd] = useState<string | null>(null);
  const toEnd = saved.find(({ slot }) => slot === slotToEnd);

  async function end(slot: string): Promise<void> {
    const isBusy = (await deleteSavedGame(store, slot)) === 'busy';
    await reload();
    setSlotToEnd(null);
    if (isBusy) notify('busy');
    else if (saved.length === 1) back();
  }

  if (toEnd) {
    return (
      <main>
        <GivingUp
          game={summaryOf(say, toEnd.info, toEnd.snapshot)}
          wish={say(PLAY.endGame)}
          onAnswer={(isYes) => (isYes ? end(toEnd.slot) : setSlotToEnd(null))}
        />
      </main>
    );
  }
  return (
    <Page title={say(MENUS.savedGames)}>
      <div class="tiles saves">
        {saved.map(({ slot, info, snapshot }) => (
          <div class="beside-button" key={slot}>
            <Tile
              label={titleOf(say, snapshot)}
              detail={[...marksOf(say, info), say(MENUS.points, { n: snapshot.score })].join(' · ')}
              onClick={() => resume(slot)}
            >
              <Still scene={snapshot} />
            </Tile>
            <IconButton
              icon="close"
              label={`${say(PLAY.endGame)}: ${summaryOf(say, info, snapshot)}`}
              onClick={() => setSlotToEnd(slot)}
            />
          </div>
        ))}
      </div>
    </Page>
  );
}
