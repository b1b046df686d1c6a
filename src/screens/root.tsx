import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { MENUS } from '../locales/menus.ts';
import { Home } from './home.tsx';
import { Notices } from './on-demand.tsx';
import { Button } from './parts/button.tsx';
import { Page } from './parts/page.tsx';
import { ShellContext, useShell, type Shell } from './shell.ts';

function Crash(): VNode {
  const { say } = useShell();
  return (
    <Page title={say(MENUS.crashed)} isTop>
      <p role="alert">{say(MENUS.crashedNote)}</p>
      <Button primary onClick={() => location.replace(location.pathname)}>
        {say(MENUS.reload)}
      </Button>
    </Page>
  );
}

export function Root({ shell, screens }: { shell: Shell; screens: readonly VNode[] }): VNode {
  const [error] = useErrorBoundary((thrown) => queueMicrotask(() => reportError(thrown)));
  return (
    <ShellContext.Provider value={shell}>
      {error || shell.hasCrashed ? <Crash /> : (screens.at(-1) ?? <Home />)}
      <aside class="notices" aria-live="polite">
        {shell.notices.length > 0 && <Notices />}
      </aside>
    </ShellContext.Provider>
  );
}
