import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Backup } from '../formats/backup.ts';
import { MENUS } from '../locales/menus.ts';
import { NOTICES } from '../locales/notices.ts';
import { BACKUP, IMPORT_COUNTS } from '../locales/records.ts';
import type { ImportSummary as Plan } from '../player/import-summary.ts';
import { applyImport, planImport } from '../storage/backup.ts';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { Facts, type Fact } from './parts/tile.tsx';
import { useShell } from './shell.ts';

type End = Awaited<ReturnType<typeof applyImport>>;

/** Shows what a backup would change, and changes nothing until the player agrees. */
export function Import({ backup }: { backup: Backup }): VNode {
  const { say, store, reload, home, back } = useShell();
  const [plan, setPlan] = useState<Plan | null>(null);
  const [end, setEnd] = useState<End | 'working' | null>(null);
  useEffect(() => void planImport(store, backup).then(setPlan), [backup]);

  async function apply(): Promise<void> {
    setEnd('working');
    const result = await applyImport(store, backup);
    await reload();
    setEnd(result);
  }

  const names = Object.keys(IMPORT_COUNTS) as (keyof Plan)[];
  const changes = names.flatMap((name): Fact[] =>
    plan?.[name] ? [[say(IMPORT_COUNTS[name]), plan[name]]] : [],
  );

  function status(): string {
    if (end === 'done' || end === 'busy') return say(BACKUP[end]);
    if (end && end !== 'working') return `${say(BACKUP.notDone)} ${say(NOTICES[end])}`;
    if (!plan) return '…';
    if (changes.length === 0) return say(BACKUP.nothingNew);
    return `${say(BACKUP.willMerge)} ${plan.settings > 0 ? say(BACKUP.replacesSettings) : ''}`;
  }

  const isSettled = end === 'done' || (plan !== null && changes.length === 0);

  return (
    <Page title={say(BACKUP.importTitle)}>
      <p role="status">{status()}</p>
      <Facts facts={changes} />
      <div class="buttons">
        {isSettled ? (
          <Button primary onClick={home}>
            {say(MENUS.home)}
          </Button>
        ) : (
          <Button onClick={back}>{say(MENUS.cancel)}</Button>
        )}
      </div>
      {plan && !isSettled && (
        <Button primary disabled={end === 'working'} onClick={apply}>
          {say(BACKUP.importTitle)}
        </Button>
      )}
    </Page>
  );
}
