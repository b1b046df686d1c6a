import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isLive, type Session } from '../../session/session.ts';
import { useNavigation, useNotices, useWords, type Notice } from '../contexts.ts';
import { useAtom } from '../hooks.ts';
import { IconButton } from './button.tsx';

/** These cannot wait for the game to end. */
const URGENT: Notice[] = ['blocked', 'full', 'cutOff', 'noBot'];
/** These stay until they are closed. Others go when the player moves on, having had time to read. */
const LASTING: Notice[] = ['blocked', 'full', 'cutOff', 'damaged', 'newer'];
const READING_MS = 1500;

function Line({ notice }: { notice: Notice }): VNode {
  const t = useWords();
  const { dismiss } = useNotices();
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
      {t.notices[notice]}
      <IconButton icon="close" label={t.menus.close} onClick={() => dismiss(notice)} />
    </p>
  );
}

function Lines(): VNode[] {
  return useNotices().notices.map((notice) => <Line key={notice} notice={notice} />);
}

function DuringPlay({ session }: { session: Session }): VNode | undefined {
  const t = useWords();
  const urgent = useNotices().notices.findLast((notice) => URGENT.includes(notice));
  if (!isLive(useAtom(session.state))) return <Lines />;
  return (
    urgent && (
      <p class="passing" key={urgent}>
        {t.notices[urgent]}
      </p>
    )
  );
}

/** What the app has to tell the player. It never stops a game. */
export function NoticeList(): VNode {
  const { route } = useNavigation().visit;
  return (
    <aside class={route.screen === 'home' ? 'notices' : 'notices above'} aria-live="polite">
      {route.screen === 'play' ? <DuringPlay session={route.session} /> : <Lines />}
    </aside>
  );
}
