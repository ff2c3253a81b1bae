import type { Floor } from './support.js';

/** The oldest browsers that the code in each folder runs in. The README states them. */
export const FLOORS = {
  'packages/core': { chrome: '111', firefox: '115', safari: '16.2' },
  'packages/react': { chrome: '111', firefox: '115', safari: '16.2' },
  'packages/solver': { chrome: '111', firefox: '115', safari: '16.2' },
  'packages/element': { chrome: '111', firefox: '115', safari: '16.4' },
  'apps/demo': { chrome: '111', firefox: '121', safari: '16.4' },
} satisfies Record<string, Floor>;

/** Styles that may be above the floor, since a browser that skips them still shows a sound page. */
export const ENHANCEMENTS: readonly string[] = [
  'properties.-webkit-tap-highlight-color',
  'properties.accent-color',
  'properties.backdrop-filter',
  'properties.contain-intrinsic-inline-size',
  'properties.cursor',
  'properties.forced-color-adjust',
  'properties.resize',
  'properties.scrollbar-color',
  'properties.scrollbar-gutter',
  'properties.scrollbar-width',
  'properties.text-wrap',
];

/** Styles that the demo's build rewrites for older browsers. The packages' build rewrites none. */
export const REWRITTEN_IN_DEMO: readonly string[] = [
  'properties.user-select',
  'selectors.nesting',
  'types.color.light-dark',
];
