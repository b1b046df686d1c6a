import { meta, reporter } from './support.js';

/** The names of a type and of all that it extends. A mixin's members are filed under its users. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes?.() ?? [];
  return [type.symbol?.name, ...bases.flatMap(lineage)].filter(Boolean);
}

const globalFeatures = (name) => [
  `api.${name}`,
  `api.Window.${name}`,
  `javascript.builtins.${name}`,
];

function memberFeatures(owner, member) {
  const name = owner
    .replace(/^Readonly|Constructor$/g, '')
    .replace(/^\w+Iterator$|^IteratorObject$/, 'Iterator');
  return [
    `api.${name}.${member}`,
    `javascript.builtins.${name}.${member}`,
    `javascript.builtins.Intl.${name}.${member}`,
    ...(name === 'Window' ? globalFeatures(member) : []),
  ];
}

/** Code that asks whether a feature is there does not rely on it. */
function isGuarded(node) {
  const { parent } = node;
  return (
    (parent.optional && (parent.object ?? parent.callee) === node) || parent.operator === 'typeof'
  );
}

/** An ESLint rule against APIs that the oldest browsers lack. It needs types to know whose they are. */
export const supportedApi = {
  meta,
  create(context) {
    const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();
    const report = reporter(context);
    const isBuiltIn = (symbol) =>
      symbol?.declarations?.some((it) => program.isSourceFileDefaultLibrary(it.getSourceFile()));

    function checkMember(node, object, member) {
      const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
      const symbol = type.getProperty(member);
      if (!isBuiltIn(symbol)) return;
      const declarers = symbol.declarations.flatMap(({ parent }) => parent.name?.text ?? []);
      report(node, [
        `api.${object.name}.${member}_static`,
        ...[...lineage(type), ...declarers].flatMap((owner) => memberFeatures(owner, member)),
      ]);
    }

    return {
      'MemberExpression[computed=false]'(node) {
        if (!isGuarded(node)) checkMember(node, node.object, node.property.name);
      },
      'ObjectPattern > Property[computed=false]'(node) {
        if (node.key.name) checkMember(node, node.parent, node.key.name);
      },
      'Program:exit'() {
        const references = context.sourceCode.scopeManager.scopes.flatMap(
          (scope) => scope.references,
        );
        for (const { identifier, isValueReference } of references) {
          if (
            isValueReference &&
            !isGuarded(identifier) &&
            isBuiltIn(getSymbolAtLocation(identifier))
          ) {
            report(identifier, globalFeatures(identifier.name));
          }
        }
      },
      'JSXOpeningElement[name.name=/^[a-z]/] > JSXAttribute'(node) {
        const name = String(node.name.name).toLowerCase();
        const element = `html.elements.${node.parent.name.name}`;
        report(node, [`html.global_attributes.${name}`, `${element}.${name}`]);
      },
      'JSXOpeningElement[name.name=/^[a-z]/]': (node) =>
        report(node, [`html.elements.${node.name.name}`]),
      'Literal[regex.pattern=/\\(\\?<[=!]/]': (node) =>
        report(node, ['javascript.regular_expressions.lookbehind_assertion']),
    };
  },
};
