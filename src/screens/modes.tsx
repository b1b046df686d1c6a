import type { VNode } from 'preact';
import { MENUS, NAMES } from '../locales/menus.ts';
import { MODE_NOTES } from '../locales/modes.ts';
import { Custom } from './custom.tsx';
import { ModeIntro } from './mode-intro.tsx';
import { Page } from './parts/page.tsx';
import { Tile } from './parts/tile.tsx';
import { useShell } from './shell.ts';

export function Modes(): VNode {
  const { say, go } = useShell();
  const names = Object.keys(MODE_NOTES) as (keyof typeof MODE_NOTES)[];
  return (
    <Page title={say(MENUS.modes)}>
      <div class="tiles modes">
        {names.map((mode) => (
          <Tile
            label={say(NAMES[mode])}
            detail={say(MODE_NOTES[mode])}
            tone={mode === 'daily' ? 'accent' : undefined}
            onClick={() => go(mode === 'custom' ? <Custom /> : <ModeIntro mode={mode} />)}
          />
        ))}
      </div>
    </Page>
  );
}
