import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { saveFile } from '../device/files.ts';
import { copy } from '../device/sharing.ts';
import { MOST } from '../formats/limits.ts';
import { MENUS } from '../locales/menus.ts';
import { BACKUP } from '../locales/records.ts';
import { exportFile, exportText } from '../storage/backup.ts';
import { today } from './figures.ts';
import { Opened } from './opened.tsx';
import { Button } from './parts/button.tsx';
import { Outcome, type Handover } from './parts/outcome.tsx';
import { Page } from './parts/page.tsx';
import { useShell } from './shell.ts';

export function Backup(): VNode {
  const { say, go, store, progress, settings } = useShell();
  const [exported, setExported] = useState<Handover | null>(null);
  const [copied, setCopied] = useState<Handover | null>(null);
  const [pasted, setPasted] = useState('');
  // Made ahead, because Safari lets a page copy only in the very moment of a tap.
  const [text, setText] = useState('');
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void exportText(store).then(setText), [progress, settings]);

  async function save(): Promise<void> {
    const name = `spinfall-backup-${today()}.json`;
    saveFile(name, await exportFile(store));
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
    go(<Opened content={new Uint8Array(bytes)} />);
  }

  return (
    <Page title={say(MENUS.backup)}>
      <p>{say(BACKUP.fileNote)}</p>
      <div>
        <div class="buttons">
          <Button onClick={save}>{say(BACKUP.export)}</Button>
          <Button onClick={() => picker.current!.click()}>{say(BACKUP.import)}</Button>
        </div>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => open(currentTarget.files?.[0])}
        />
      </div>
      <Outcome handover={exported} />
      <p>{say(BACKUP.textNote)}</p>
      <Button disabled={!text} onClick={copyText}>
        {say(BACKUP.copy)}
      </Button>
      <Outcome handover={copied} />
      <div class="beside-button">
        <label class="stacked">
          {say(BACKUP.paste)}
          <textarea
            rows={1}
            autocapitalize="off"
            spellcheck={false}
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
        </label>
        <Button disabled={!pasted} onClick={() => go(<Opened content={pasted} />)}>
          {say(BACKUP.open)}
        </Button>
      </div>
    </Page>
  );
}
