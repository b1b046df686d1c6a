import type { ReadableAtom } from 'nanostores';
import type { ComponentChildren, Context, FunctionComponent, VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Button } from './components/button.tsx';
import { NoticeList } from './components/notices.tsx';
import { Page } from './components/page.tsx';
import { CONTEXTS, useNavigation, useSystem, useWords, type Services } from './contexts.ts';
import { useAtom } from './hooks.ts';
import type { ScreenTable } from './routes.ts';

function Crash(): VNode {
  const t = useWords();
  const reload = (
    <Button primary onClick={() => location.replace(location.pathname)}>
      {t.menus.reload}
    </Button>
  );
  return (
    <Page title={t.menus.crashed} isTop actions={reload}>
      <p role="alert">{t.menus.crashedNote}</p>
    </Page>
  );
}

function Outlet({ screens }: { screens: ScreenTable }): VNode {
  const [error] = useErrorBoundary((thrown) => queueMicrotask(() => reportError(thrown)));
  const { hasCrashed } = useSystem();
  const { route, key } = useNavigation().visit;
  const Screen = screens[route.screen] as FunctionComponent<object>;
  return (
    <>
      {error || hasCrashed ? <Crash /> : <Screen key={key} {...route} />}
      <NoticeList />
    </>
  );
}

interface ProviderProps {
  context: Context<unknown>;
  service: ReadableAtom<unknown>;
  children: ComponentChildren;
}

function Provider({ context, service, children }: ProviderProps): VNode {
  return <context.Provider value={useAtom(service)}>{children}</context.Provider>;
}

interface RootProps {
  services: { [Name in keyof Services]: ReadableAtom<Services[Name]> };
  screens: ScreenTable;
}

export function Root({ services, screens }: RootProps): VNode {
  return (Object.keys(CONTEXTS) as (keyof Services)[]).reduce(
    (inner, name) => (
      <Provider context={CONTEXTS[name] as Context<unknown>} service={services[name]}>
        {inner}
      </Provider>
    ),
    <Outlet screens={screens} />,
  );
}
