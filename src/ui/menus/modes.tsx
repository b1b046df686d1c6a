import type { VNode } from 'preact';
import { CATALOG, MODE_NAMES } from '../../catalog/index.ts';
import { Page } from '../components/page.tsx';
import { Tile } from '../components/tile.tsx';
import { useNavigation, useWords } from '../contexts.ts';

export function Modes(): VNode {
  const t = useWords();
  const { go } = useNavigation();
  return (
    <Page title={t.menus.modes}>
      <div class="tiles modes">
        {MODE_NAMES.filter((mode) => !CATALOG[mode].levels).map((mode) => (
          <Tile
            label={t.modes[mode].name}
            detail={t.modes[mode].note}
            tone={CATALOG[mode].isDated ? 'accent' : undefined}
            onClick={() =>
              go({ screen: 'intro', plan: { options: { mode }, purpose: 'standard' } })
            }
          />
        ))}
        <Tile
          label={t.marks.custom}
          detail={t.setup.customNote}
          onClick={() => go({ screen: 'custom' })}
        />
      </div>
    </Page>
  );
}
