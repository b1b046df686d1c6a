import { classic } from './classic.ts';
import { modern } from './modern.ts';

/** Goes up with any change to what a game does. Every released version stays playable. */
export const RULES_VERSION = 1;

export const RULE_SETS = { classic, modern } as const;

export type RulesName = keyof typeof RULE_SETS;
