import type { ReadableAtom } from 'nanostores';
import { loadChunk } from '../device/chunks.ts';
import { isLive, type Session } from '../session/session.ts';
import type { Navigation, Profile } from '../ui/contexts.ts';

/** Escape and the gamepad, which work on every screen. */
export function followCommands(
  navigation: ReadableAtom<Navigation>,
  profile: ReadableAtom<Profile>,
): void {
  function sessionInView(): Session | undefined {
    const { route } = navigation.get().visit;
    return route.screen === 'play' ? route.session : undefined;
  }
  function liveSession(): Session | undefined {
    const session = sessionInView();
    return session && isLive(session.state.get()) ? session : undefined;
  }
  const isPaused = (): boolean => sessionInView()?.state.get().phase === 'paused';

  function obey(command: 'pause' | 'hint' | 'back'): void {
    if (command === 'hint') void sessionInView()?.hint();
    else if (command === 'back' || liveSession()) navigation.get().back();
    else if (isPaused()) void sessionInView()!.resume();
  }

  addEventListener('keydown', ({ key, repeat, defaultPrevented }) => {
    if (key !== 'Escape' || repeat || defaultPrevented || liveSession()) return;
    obey(isPaused() ? 'pause' : 'back');
  });

  async function watchPads(): Promise<void> {
    const { watchGamepads } = await loadChunk(() => import('../input/gamepad.ts'));
    watchGamepads({
      // In one-touch play the pad moves among the choices, as in a menu.
      game: () => (liveSession()?.oneTouch === null ? liveSession()!.loop : null),
      isPlaying: () => liveSession() !== undefined,
      options: () => profile.get().settings,
      onCommand: obey,
    });
  }
  function awaitPad(): void {
    addEventListener('gamepadconnected', () => watchPads().catch(awaitPad), { once: true });
  }
  // Listening starts the browser's gamepad service, which the first screen should not wait for.
  setTimeout(awaitPad);
}
