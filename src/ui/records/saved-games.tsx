import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Still } from '../components/board.tsx';
import { IconButton } from '../components/button.tsx';
import { GivingUp } from '../components/giving-up.tsx';
import { Page } from '../components/page.tsx';
import { Tile } from '../components/tile.tsx';
import { useGames, useNavigation, useNotices, useWords } from '../contexts.ts';
import { marksOf, summaryOf, titleOf } from '../describe.ts';
import type { WithArchive } from './archive.ts';

/** Every game in progress, to resume or to end. */
export function SavedGames({ archive }: WithArchive): VNode {
  const t = useWords();
  const { saved, resume } = useGames();
  const { notify } = useNotices();
  const { back } = useNavigation();
  const [slotToEnd, setSlotToEnd] = useState<string | null>(null);
  const toEnd = saved.find(({ slot }) => slot === slotToEnd);

  async function end(slot: string): Promise<void> {
    const isBusy = (await archive.giveUp(slot)) === 'busy';
    setSlotToEnd(null);
    if (isBusy) notify('busy');
    else if (saved.length === 1) back();
  }

  if (toEnd) {
    return (
      <main>
        <GivingUp
          game={summaryOf(t, toEnd.info, toEnd.snapshot)}
          wish={t.play.endGame}
          onAnswer={(isYes) => (isYes ? end(toEnd.slot) : setSlotToEnd(null))}
        />
      </main>
    );
  }
  return (
    <Page title={t.menus.savedGames}>
      <div class="tiles saves">
        {saved.map(({ slot, info, snapshot }) => (
          <div class="beside-button" key={slot}>
            <Tile
              label={titleOf(t, snapshot)}
              detail={[...marksOf(t, info), t.units.points(snapshot.score)].join(' · ')}
              onClick={() => resume(slot)}
            >
              <Still picture={snapshot} />
            </Tile>
            <IconButton
              icon="close"
              label={`${t.play.endGame}: ${summaryOf(t, info, snapshot)}`}
              onClick={() => setSlotToEnd(slot)}
            />
          </div>
        ))}
      </div>
    </Page>
  );
}
