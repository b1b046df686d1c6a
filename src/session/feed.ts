import type { Action, Listener, Snapshot } from '../engine/index.ts';
import type { Cancel } from './clock.ts';

/** A game or a replay, as something that a board can show while it changes. */
export interface Feed {
  readonly isRunning: boolean;
  snapshot(): Snapshot;
  /** Called at most once a frame, and only after a change. */
  onFrame(listener: (snapshot: Snapshot) => void): Cancel;
  on(listener: Listener): Cancel;
  /** The player tried a move or a turn, and there was no room for it. */
  onRefused?(listener: (action: Action) => void): Cancel;
}

export interface Channel<Message> {
  listen(listener: (message: Message) => void): Cancel;
  send(message: Message): void;
}

export function createChannel<Message>(): Channel<Message> {
  const listeners = new Set<(message: Message) => void>();
  return {
    listen(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    send: (message) => listeners.forEach((listener) => listener(message)),
  };
}
