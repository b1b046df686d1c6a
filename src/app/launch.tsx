import { render } from 'preact';
import { onReturn } from '../device/visibility.ts';
import type { Snapshot } from '../engine/index.ts';
import { openStore } from '../storage/store.ts';
import { Root } from '../ui/root.tsx';
import { createAppearance } from './appearance.ts';
import { followCommands } from './commands.ts';
import { createFeedback } from './feedback.ts';
import { createGames } from './games.ts';
import { createNavigation } from './navigation.ts';
import { createNotices } from './notices.ts';
import { createProfile } from './profile.ts';
import { routeOf, screenTable } from './routes.ts';
import { createSystem } from './system.ts';

declare global {
  interface Window {
    spinfall: { snapshot(): Snapshot | null };
  }
}

/** Joins storage, games, navigation and screens, and shows the first screen in `container`. */
export async function launch(container: HTMLElement): Promise<void> {
  const notices = createNotices();
  const { notify } = notices.get();
  const navigation = createNavigation(routeOf);
  // Before anything is awaited, because the browser offers to install only once.
  const system = createSystem(notify, () => navigation.get().visit.route.screen === 'home');
  const store = await openStore(notify);
  const profile = createProfile(store);
  const feedback = createFeedback(profile);
  const games = createGames({ store, profile, navigation, feedback, notify });
  const refresh = (): Promise<unknown> =>
    Promise.all([profile.get().refresh(), games.get().refresh()]);

  window.spinfall = Object.freeze({
    snapshot: () =>
      navigation.get().session?.loop.snapshot() ??
      structuredClone(games.get().saved[0]?.snapshot ?? null),
  });
  system.listen(({ hasCrashed }) => hasCrashed && navigation.get().session?.pause());

  await refresh();
  const appearance = await createAppearance(profile, notify);
  onReturn(refresh);
  followCommands(navigation, profile);

  const services = { appearance, navigation, profile, games, notices, system };
  container.replaceChildren();
  render(<Root services={services} screens={screenTable(store, refresh)} />, container);
}
