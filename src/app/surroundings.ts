import { watchInstall } from '../device/install.ts';
import { isLive, type Shell } from '../screens/shell.ts';
import type { Store } from '../storage/store.ts';
import { watchSystemAppearance } from './appearance.ts';
import { adoptSettings, loadAll, notify, type Model } from './model.ts';

// How the app answers the world outside it: the system, the browser and other tabs.

/** Leaving pauses the game, which saves it. Coming back may find what another tab has done. */
export function followVisibility(model: Model, store: Store): void {
  const pause = (): void => model.state.round?.pause();
  const refresh = (): void => void loadAll(model, store);
  addEventListener('pagehide', pause);
  addEventListener('blur', pause);
  addEventListener('focus', refresh);
  document.addEventListener('visibilitychange', () => (document.hidden ? pause() : refresh()));
  watchSystemAppearance(() => adoptSettings(model, model.state.settings));
}

export function catchErrors(model: Model): void {
  function crash(): void {
    if (model.state.hasCrashed) return;
    model.set({ hasCrashed: true });
    model.state.round?.pause();
  }
  // Browsers also report harmless things here, such as a resize loop, with no error attached.
  addEventListener('error', ({ error }) => error && crash());
  addEventListener('unhandledrejection', crash);
}

export function followInstall(model: Model): Shell['install'] {
  const { install } = watchInstall((installOffer) => model.set({ installOffer }));
  return () => (model.state.installOffer === 'ios' ? notify(model, 'iosInstall') : install());
}

export function followReleases(model: Model): Shell['applyUpdate'] {
  const updates = import('../device/updates.ts').then(
    ({ watchUpdates }) =>
      watchUpdates((news) =>
        news === 'updateWaiting' ? model.set({ hasUpdate: true }) : notify(model, news),
      ),
    () => notify(model, 'unsupported'),
  );
  return () =>
    void updates.then((watcher) =>
      watcher?.apply().then(
        () => location.reload(),
        () => {},
      ),
    );
}

/** Escape and the pad, outside the play screen's own controls. */
export function followCommands(
  model: Model,
  onCommand: (command: 'pause' | 'hint' | 'back') => void,
  isAtPlay: () => boolean,
): void {
  const { state } = model;
  addEventListener('keydown', ({ key, repeat, defaultPrevented }) => {
    if (key !== 'Escape' || repeat || defaultPrevented || isLive(state.round)) return;
    onCommand(isAtPlay() && state.round?.phase === 'paused' ? 'pause' : 'back');
  });

  async function watchPads(): Promise<void> {
    const { watchGamepads } = await import('../input/gamepad.ts');
    watchGamepads({
      // In one-touch play the pad moves among the choices, as in a menu.
      game: () =>
        isLive(state.round) && !state.round!.info.oneTouch ? state.round!.loop.seat : null,
      options: () => state.settings,
      onCommand,
    });
  }
  // Listening starts the browser's gamepad service, which the first screen should not wait for.
  setTimeout(() => addEventListener('gamepadconnected', watchPads, { once: true }));
}
