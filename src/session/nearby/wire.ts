import type { Input } from '../../engine/index.ts';

/** Why a phone is not playing: its player paused, it is out of sight, or it hears nothing. */
export type Hold = 'paused' | 'away' | 'link';

/** What has happened on a board since its last report. */
export interface BoardNews {
  inputs: Input[];
  /** For each attack that it made meanwhile, how many of the other board's had arrived by then. */
  seen: number[];
  /** Where its clock stands. */
  time: number;
}

/** The one message of the protocol. It is the heartbeat too. */
export interface Report extends BoardNews {
  /** Counted from 0, through every rematch. */
  round: number;
  /** Its player wants the round after that one. */
  isReady: boolean;
  hold: Hold | null;
}

/** The friend has left, has been silent for too long, or has sent what no game would. */
export type Closing = 'left' | 'lost' | 'fault';

/** The way to the other phone. Reports may be late, but come whole, once and in order. */
export interface Wire {
  send(report: Report): void;
  listen(onReport: (report: Report) => void, onClosed: (why: Closing) => void): void;
  /** Looks for the other phone again, in a silence. */
  revive(): void;
  close(): void;
}
