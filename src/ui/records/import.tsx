import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backup } from '../../formats/backup.ts';
import type { ImportCounts, ImportSummary } from '../../player/import-summary.ts';
import { Button } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { Facts, type Fact } from '../components/tile.tsx';
import { useNavigation, useWords } from '../contexts.ts';
import type { ImportEnd, WithArchive } from './archive.ts';

/** Shows what a backup would change, and changes nothing until the player agrees. */
export function Import({ backup, archive }: WithArchive & { backup: Backup }): VNode {
  const t = useWords();
  const { home, back } = useNavigation();
  const [summary, setSummary] = useState<ImportSummary | null>(null);
  const [end, setEnd] = useState<ImportEnd | 'working' | null>(null);
  useEffect(() => void archive.planImport(backup).then(setSummary), [backup]);

  async function apply(): Promise<void> {
    setEnd('working');
    setEnd(await archive.applyImport(backup));
  }

  const names = Object.keys(t.backup.counts) as (keyof ImportCounts)[];
  const changes = names.flatMap((name): Fact[] =>
    summary?.[name] ? [[t.backup.counts[name], summary[name]]] : [],
  );

  function status(): string {
    if (end === 'done' || end === 'busy') return t.backup[end];
    if (end && end !== 'working') return `${t.backup.notDone} ${t.notices[end]}`;
    if (!summary) return '…';
    if (changes.length === 0) return t.backup.nothingNew;
    return `${t.backup.willMerge} ${summary.settings > 0 ? t.backup.replacesSettings : ''}`;
  }

  const isSettled = end === 'done' || (summary !== null && changes.length === 0);

  return (
    <Page title={t.backup.importTitle}>
      <p role="status">{status()}</p>
      <Facts facts={changes} />
      <div class="buttons">
        {isSettled ? (
          <Button primary onClick={home}>
            {t.menus.home}
          </Button>
        ) : (
          <Button onClick={back}>{t.menus.cancel}</Button>
        )}
      </div>
      {summary && !isSettled && (
        <Button primary disabled={end === 'working'} onClick={apply}>
          {t.backup.importTitle}
        </Button>
      )}
    </Page>
  );
}
