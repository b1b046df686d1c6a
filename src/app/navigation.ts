import type { VNode } from 'preact';

/** The screens above home, mirrored in the browser's history so that Back goes up one. */
export interface Navigation {
  readonly screens: readonly VNode[];
  show(screens: VNode[]): void;
  /** Goes up as Back does: a running game pauses, and any other screen closes. */
  up(): void;
  /** Call when a game starts running, which takes one more Back to leave. */
  sync(): void;
}

export interface Navigator {
  isRunning(): boolean;
  pause(): void;
  screenFor(link: string): VNode;
  onChange(): void;
}

const plainAddress = (): string => location.pathname + location.search;

export function createNavigation(app: Navigator): Navigation {
  let screens: VNode[] = [];
  /** A link stays in the address while its screen is open, so that a reload opens it again. */
  let link: { screen: VNode; hash: string } | null = null;
  /** Places in the browser's history. Entries from before a reload lie below `homeDepth`. */
  let depth: number = history.state?.depth ?? 0;
  let homeDepth = depth;
  let isRewinding = false;

  function sync(): void {
    if (isRewinding) return;
    const wanted = homeDepth + screens.length + (app.isRunning() ? 1 : 0);
    history.replaceState({ depth }, '', plainAddress());
    while (depth < wanted) history.pushState({ depth: ++depth }, '');
    if (link && screens.includes(link.screen)) history.replaceState({ depth }, '', link.hash);
    // Spare entries do no harm above home, since each Back goes up once whichever it lands on.
    isRewinding = wanted === homeDepth && depth > homeDepth;
    if (isRewinding) history.go(homeDepth - depth);
  }

  function show(next: VNode[]): void {
    screens = next;
    app.onChange();
    sync();
  }

  function up(): void {
    if (app.isRunning()) app.pause();
    else show(screens.slice(0, -1));
  }

  function openAddress(): void {
    const { hash } = location;
    link = hash ? { screen: app.screenFor(hash), hash } : null;
    screens = link ? [link.screen] : [];
    sync();
  }

  addEventListener('popstate', ({ state }) => {
    const [wasRewinding, from] = [isRewinding, depth];
    isRewinding = false;
    depth = state?.depth ?? depth + 1;
    if (!state) {
      // A link was put in the address bar.
      app.pause();
      openAddress();
      app.onChange();
    } else if (depth < homeDepth) {
      homeDepth = depth;
      history.back();
    } else if (wasRewinding || depth > from) sync();
    else up();
  });
  openAddress();

  return {
    get screens() {
      return screens;
    },
    show,
    up,
    sync,
  };
}
