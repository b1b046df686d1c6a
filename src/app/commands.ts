import type { ReadableAtom } from 'nanostores';
import { loadChunk } from '../device/chunks.ts';
import { isCommand, type Command } from '../input/commands.ts';
import { controlOf } from '../input/keyboard.ts';
import { retryPlan } from '../session/plan.ts';
import { isLive, type Session } from '../session/session.ts';
import type { Games, Navigation, Profile } from '../ui/contexts.ts';

/** The keys that are commands, and the gamepad, which work on every screen. */
export function followCommands(
  navigation: ReadableAtom<Navigation>,
  profile: ReadableAtom<Profile>,
  start: Games['start'],
): void {
  function sessionInView(): Session | undefined {
    const { route } = navigation.get().visit;
    return route.screen === 'play' ? route.session : undefined;
  }
  function liveSession(): Session | undefined {
    const session = sessionInView();
    return session && isLive(session.state.get()) ? session : undefined;
  }

  /** False if the command means nothing on this screen. */
  function obey(command: Command | 'back'): boolean {
    const session = sessionInView();
    if (command === 'back') navigation.get().back();
    else if (!session) return false;
    else if (command === 'hint') void session.hint();
    else if (command === 'restart') void start(retryPlan(session.loop.game, session.info));
    else if (liveSession()) session.pause();
    else if (session.state.get().phase === 'paused') void session.resume();
    else return false;
    return true;
  }

  addEventListener('keydown', (event) => {
    if (event.repeat || event.defaultPrevented) return;
    const control = controlOf(event, profile.get().settings.keys);
    if (control && isCommand(control) && obey(control)) event.preventDefault();
    // In play, Escape may stand for something else.
    else if (event.key === 'Escape' && !(control && liveSession())) obey('back');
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
