import { compatData, meta, reporter } from './support.js';

/** The units that browser-compat data files together. */
const UNIT_GROUPS = [
  [/^dv/, 'viewport_percentage_units_dynamic'],
  [/^sv/, 'viewport_percentage_units_small'],
  [/^lv/, 'viewport_percentage_units_large'],
  [/^cq/, 'container_query_length_units'],
];

const unitFeature = (unit) =>
  `types.length.${UNIT_GROUPS.find(([pattern]) => pattern.test(unit))?.[1] ?? unit}`;

const functionFeatures = (name) => [
  `types.${name}`,
  ...Object.keys(compatData.css.types).map((type) => `types.${type}.${name}`),
];

/** An ESLint rule against CSS that the oldest browsers lack, unless it has a fallback. */
export const supportedCss = {
  meta,
  create(context) {
    const { sourceCode } = context;
    const report = reporter(context);
    const around = (node, type) =>
      [...sourceCode.getAncestors(node), node].findLast((each) => each.type === type);

    /** A browser keeps the earlier of two declarations if it cannot read the later, var() aside. */
    function hasFallback(declaration) {
      if (!declaration || /^--|var\(/.test(sourceCode.getText(declaration))) return false;
      const siblings = sourceCode.getParent(declaration).children ?? [];
      const first = siblings.find(({ property }) => property === declaration.property);
      return first !== declaration;
    }

    function check(node, ...features) {
      const isAsked = sourceCode.getAncestors(node).some(({ name }) => name === 'supports');
      if (isAsked || hasFallback(around(node, 'Declaration'))) return;
      report(
        node,
        features.map((feature) => `css.${feature}`),
      );
    }

    // A prefixed selector is written for one engine.
    const checkSelector = (node) =>
      node.name.startsWith('-') || check(node, `selectors.${node.name}`);
    return {
      Atrule: (node) => check(node, `at-rules.${node.name}`),
      Feature: (node) => check(node, `at-rules.media.${node.name}`),
      FeatureRange: (node) => check(node, 'at-rules.media.range_syntax'),
      PseudoClassSelector: checkSelector,
      PseudoElementSelector: checkSelector,
      Declaration: (node) => check(node, `properties.${node.property}`),
      'Declaration Identifier': (node) =>
        check(node, `properties.${around(node, 'Declaration').property}.${node.name}`),
      Function: (node) => check(node, ...functionFeatures(node.name)),
      Dimension: (node) => check(node, unitFeature(node.unit)),
      // The values of custom properties are left unparsed.
      Raw(node) {
        const found = (pattern) => node.value.match(pattern) ?? [];
        const functions = found(/[\w-]+(?=\()/g).flatMap(functionFeatures);
        check(node, ...functions, ...found(/(?<=\d)[a-z]+/g).map(unitFeature));
      },
    };
  },
};
