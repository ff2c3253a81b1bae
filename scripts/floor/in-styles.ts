import { parse, type ChildNode } from 'postcss';
import { entryAt, isFeature, type Use } from './support.js';

/** The families of functions, such as `css.types.color` for `color-mix`. */
const FAMILIES = [
  'css.types',
  ...Object.keys(entryAt('css.types') ?? {}).map((name) => `css.types.${name}`),
];

const UNIT_FAMILIES = [
  [/^cq/, 'container_query_length_units'],
  [/^[dsl]v/, 'viewport_percentage_units_dynamic'],
] as const;

function wordsIn(text: string, pattern: RegExp): string[] {
  return text.replaceAll(/"[^"]*"|'[^']*'/g, '').match(pattern) ?? [];
}

/** Paths that a node's words would have if they were features. Most are none. */
function candidatesIn(node: ChildNode): string[] {
  if (node.type === 'comment') return [];
  if (node.type === 'rule') {
    const nested = node.parent?.type === 'rule' ? ['nesting'] : [];
    const names = [...nested, ...wordsIn(node.selector, /(?<=:)[a-z][\w-]+/g)];
    return names.map((name) => `css.selectors.${name}`);
  }
  if (node.type === 'atrule') {
    const rule = `css.at-rules.${node.name}`;
    const ranges = /[<>]/.test(node.params) ? ['range_syntax'] : [];
    const words = [...ranges, ...wordsIn(node.params, /[a-z][\w-]+/g)];
    return [rule, ...words.map((word) => `${rule}.${word}`)];
  }
  const property = `css.properties.${node.prop}`;
  return [
    property,
    ...wordsIn(node.value, /(?<![\w-])[a-z][\w-]+/g).map((word) => `${property}.${word}`),
    ...wordsIn(node.value, /[a-z][\w-]+(?=\()/g).flatMap(
      (name) => FAMILIES.map((family) => `${family}.${name}`).find(isFeature) ?? [],
    ),
    ...wordsIn(node.value, /(?<=\b\d+)[a-z]+\b/g).map(
      (unit) => `css.types.length.${UNIT_FAMILIES.find(([form]) => form.test(unit))?.[1] ?? unit}`,
    ),
  ];
}

function usesIn(nodes: readonly ChildNode[]): Use[] {
  const properties = nodes.map((node) => (node.type === 'decl' ? node.prop : ''));
  return nodes.flatMap((node, index) => {
    if (node.type === 'atrule' && node.name === 'supports') return [];
    // A browser that cannot read a declaration keeps the one before it.
    if (node.type === 'decl' && properties[index - 1] === node.prop) return [];
    const prefix = properties.includes(`-webkit-${properties[index]}`) ? '-webkit-' : undefined;
    const line = node.source?.start?.line ?? 0;
    const own = candidatesIn(node).filter(isFeature);
    const inner = 'nodes' in node ? usesIn(node.nodes ?? []) : [];
    return [...own.map((feature) => ({ line, feature, prefix })), ...inner];
  });
}

/** The features that a style sheet uses, but for those under `@supports` or with a fallback. */
export function usesInStyles(text: string): Use[] {
  return usesIn(parse(text).nodes);
}
