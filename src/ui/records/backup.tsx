import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { today } from '../../device/clock.ts';
import { saveFile } from '../../device/files.ts';
import { copy } from '../../device/sharing.ts';
import { MOST } from '../../formats/limits.ts';
import { Button } from '../components/button.tsx';
import { HandoverStatus, type Handover } from '../components/handover.tsx';
import { Page } from '../components/page.tsx';
import { useNavigation, useProfile, useWords } from '../contexts.ts';
import { useRemembered } from '../hooks.ts';
import type { WithArchive } from './archive.ts';

export function Backup({ archive }: WithArchive): VNode {
  const t = useWords();
  const { go } = useNavigation();
  const { progress, settings } = useProfile();
  const [exported, setExported] = useState<Handover | null>(null);
  const [copied, setCopied] = useState<Handover | null>(null);
  const [pasted, setPasted] = useRemembered('pasted', () => '');
  // Made ahead, because Safari lets a page copy only in the very moment of a tap.
  const [text, setText] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void archive.exportText().then(setText), [progress, settings]);

  async function save(): Promise<void> {
    const name = `spinfall-backup-${today()}.json`;
    saveFile(name, await archive.exportFile());
    setExported({ end: 'saved', text: name });
  }

  async function copyText(): Promise<void> {
    setCopied({ end: (await copy(text)) ? 'copied' : 'failed', text });
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    // One byte past the limit is enough to refuse a video that was picked by mistake.
    const bytes = await file
      .slice(0, MOST.size + 1)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    go({ screen: 'opened', content: new Uint8Array(bytes) });
  }

  return (
    <Page title={t.menus.backup}>
      <p>{t.backup.fileNote}</p>
      <div>
        <div class="buttons">
          <Button onClick={save}>{t.backup.export}</Button>
          <Button onClick={() => picker.current!.click()}>{t.backup.import}</Button>
        </div>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => open(currentTarget.files?.[0])}
        />
      </div>
      <HandoverStatus handover={exported} />
      <p>{t.backup.textNote}</p>
      <Button disabled={!text} onClick={copyText}>
        {t.backup.copy}
      </Button>
      <HandoverStatus handover={copied} />
      <div class="beside-button">
        <label class="stacked">
          {t.backup.paste}
          <textarea
            rows={1}
            autocapitalize="off"
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
        </label>
        <Button disabled={!pasted} onClick={() => go({ screen: 'opened', content: pasted })}>
          {t.backup.open}
        </Button>
      </div>
    </Page>
  );
}
