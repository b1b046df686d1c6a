import { createRequire } from 'node:module';
import { OLDEST_BROWSERS } from '../build/browsers.js';

const require = createRequire(import.meta.url);
export const compatData = require('@mdn/browser-compat-data');

const isUpTo = (version, oldest) =>
  typeof version === 'string' && parseFloat(version.replace('≤', '')) <= parseFloat(oldest);

/** The first of the oldest browsers that lacks a feature, which is named as in browser-compat data. */
function browserWithout(feature) {
  const support = feature.split('.').reduce((data, key) => data?.[key], compatData)
    ?.__compat?.support;
  // The build adds the prefixes that CSS needs.
  const isUsable = ({ flags, prefix, alternative_name }) =>
    !flags && !alternative_name && (!prefix || feature.startsWith('css.'));
  return Object.entries(OLDEST_BROWSERS).find(
    ([browser, oldest]) =>
      support &&
      ![support[browser]]
        .flat()
        .filter(isUsable)
        .some(
          (span) => isUpTo(span.version_added, oldest) && !isUpTo(span.version_removed, oldest),
        ),
  );
}

/** Both rules take the features that the game does without, where they are missing. */
export const meta = { type: 'problem', schema: [{ type: 'array', items: { type: 'string' } }] };

/** Returns a function that reports the first of a node's features that some browser lacks. */
export function reporter(context) {
  const [optional = []] = context.options;
  const isOptional = (feature) => optional.some((name) => `${feature}.`.startsWith(`${name}.`));
  return (node, features) => {
    for (const feature of features) {
      const browser = !isOptional(feature) && browserWithout(feature);
      if (browser)
        return context.report({ node, message: `${browser.join(' ')} lacks ${feature}.` });
    }
  };
}
