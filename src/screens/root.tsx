import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { MENUS } from '../locales/menus.ts';
import { NOTICES } from '../locales/notices.ts';
import { Home } from './home.tsx';
import { Button, IconButton } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { ShellContext, useShell, type Notice, type Shell } from './shell.ts';

/** These cannot wait for the game to end. */
const URGENT: Notice[] = ['blocked', 'full', 'cutOff'];

function Notices(): VNode {
  const { notices, round, say, dismiss } = useShell();
  const isPlaying = round?.phase === 'running' || round?.phase === 'countdown';
  const notice = notices.findLast((each) => !isPlaying || URGENT.includes(each));
  return (
    <aside class={isPlaying ? 'notices passing' : 'notices'} aria-live="polite">
      {notice && (
        <p key={notice}>
          {say(NOTICES[notice])}
          {!isPlaying && (
            <IconButton icon="close" label={say(MENUS.close)} onClick={() => dismiss(notice)} />
          )}
        </p>
      )}
    </aside>
  );
}

function Crash(): VNode {
  const { say } = useShell();
  return (
    <Page title={say(NOTICES.crashed)} isTop>
      <p role="alert">{say(NOTICES.crashedNote)}</p>
      <Button primary onClick={() => location.replace(location.pathname)}>
        {say(NOTICES.reload)}
      </Button>
    </Page>
  );
}

export function Root({ shell, screens }: { shell: Shell; screens: readonly VNode[] }): VNode {
  const [error] = useErrorBoundary((thrown) => queueMicrotask(() => reportError(thrown)));
  return (
    <ShellContext.Provider value={shell}>
      {error || shell.hasCrashed ? <Crash /> : (screens.at(-1) ?? <Home />)}
      <Notices />
    </ShellContext.Provider>
  );
}
