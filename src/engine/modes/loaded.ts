import { campaign } from './campaign.ts';
import type { Modes } from './mode.ts';
import { zen } from './zen.ts';

/** The built-in modes that have been loaded. A first game needs these, and index.ts adds the rest. */
export const LOADED_MODES: Modes = { campaign, zen };
