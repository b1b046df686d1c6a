import type { VNode } from 'preact';
import { MENUS } from '../locales/menus.ts';
import { marksOf, titleOf } from './figures.ts';
import { Still } from './parts/board.tsx';
import { Page } from './parts/page.tsx';
import { Tile } from './parts/tile.tsx';
import { useShell } from './shell.ts';
import './styles/forms.css';

export function SavedGames(): VNode {
  const { say, saved, resume } = useShell();
  return (
    <Page title={say(MENUS.savedGames)}>
      <div class="tiles saves">
        {saved.map(({ slot, info, snapshot }) => (
          <Tile
            key={slot}
            label={titleOf(say, snapshot)}
            detail={[...marksOf(say, info), say(MENUS.points, { n: snapshot.score })].join(' · ')}
            onClick={() => resume(slot)}
          >
            <Still scene={snapshot} />
          </Tile>
        ))}
      </div>
    </Page>
  );
}
