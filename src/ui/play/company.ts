import { createContext, type ComponentChildren } from 'preact';
import type { BoardExtra } from '../../render/renderer.ts';

/** What a rival or a friend's game adds to any kind of play. It loads on demand. */
export interface Company {
  /** Their board, which stands beside the player's. */
  board?: ComponentChildren;
  extra?(inner?: BoardExtra): BoardExtra;
  /** These two go on the ending. */
  verdict?: ComponentChildren;
  action?: ComponentChildren;
}

export const CompanyContext = createContext<Company>({});
