import { classicV1 } from './classic/v1.ts';
import type { RuleSet, RulesName } from './rule-set.ts';

/**
 * A rule set in version 1, then in version 2, and so on. A released one never changes. A change to
 * what a game does is a new entry, which spreads the earlier one and states what differs.
 */
function versionsOf(first: RuleSet): RuleSet[] {
  // A piece that is lifted again before it rests never locks, so version 2 counts the lifts.
  return [first, { ...first, lifts: 15 }];
}

/** By version, the rule sets that have been loaded. The modern one comes with the modes. */
export const VERSIONS = versionsOf(classicV1).map(
  (classic) => ({ classic }) as Record<RulesName, RuleSet>,
);

export function addRules(name: RulesName, first: RuleSet): void {
  for (const [index, rules] of versionsOf(first).entries()) VERSIONS[index]![name] = rules;
}
