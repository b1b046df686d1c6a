import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MENUS } from '../locales/menus.ts';
import { NOTICES } from '../locales/notices.ts';
import { IconButton } from './parts/button.tsx';
import { isLive, useShell, type Notice } from './shell.ts';
import './styles/notices.css';

/** These cannot wait for the game to end. */
const URGENT: Notice[] = ['blocked', 'full', 'cutOff'];

/** These stay until they are closed. Others go when the player moves on, having had time to read. */
const LASTING: Notice[] = [...URGENT, 'damaged', 'newer'];
const READING_MS = 1500;

function Line({ notice }: { notice: Notice }): VNode {
  const { say, dismiss } = useShell();
  useEffect(() => {
    if (LASTING.includes(notice)) return;
    const shownAt = performance.now();
    function onClick({ target, timeStamp }: Event): void {
      const isRead = timeStamp - shownAt > READING_MS;
      if (isRead && (target as Element).closest('button')) dismiss(notice);
    }
    addEventListener('click', onClick, true);
    return () => removeEventListener('click', onClick, true);
  }, []);
  return (
    <p>
      {say(NOTICES[notice])}
      <IconButton icon="close" label={say(MENUS.close)} onClick={() => dismiss(notice)} />
    </p>
  );
}

/** What the app has to tell the player. It never stops a game. */
export function Notices(): VNode {
  const { notices, round, say } = useShell();
  if (isLive(round)) {
    const urgent = notices.findLast((notice) => URGENT.includes(notice));
    return (
      <>
        {urgent && (
          <p class="passing" key={urgent}>
            {say(NOTICES[urgent])}
          </p>
        )}
      </>
    );
  }
  return (
    <>
      {notices.map((notice) => (
        <Line key={notice} notice={notice} />
      ))}
    </>
  );
}
