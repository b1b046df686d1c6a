import type { VNode } from 'preact';
import { MENUS } from '../locales/menus.ts';
import { NOTICES } from '../locales/notices.ts';
import { IconButton } from './parts/button.tsx';
import { isLive, useShell, type Notice } from './shell.ts';

/** These cannot wait for the game to end. */
const URGENT: Notice[] = ['blocked', 'full', 'cutOff'];

/** What the app has to tell the player. It stays until it is closed, and never stops a game. */
export function Notices(): VNode {
  const { notices, round, say, dismiss } = useShell();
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
        <p key={notice}>
          {say(NOTICES[notice])}
          <IconButton icon="close" label={say(MENUS.close)} onClick={() => dismiss(notice)} />
        </p>
      ))}
    </>
  );
}
