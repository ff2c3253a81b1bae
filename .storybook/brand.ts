import { create } from 'storybook/theming';

/** Storybook's own colours and type, after the game's. */
export const brand = create({
  base: 'light',
  brandTitle: '2048 for React',
  brandUrl: './',
  brandTarget: '_self',
  fontBase: 'system-ui, sans-serif',
  fontCode: 'ui-monospace, Menlo, Consolas, monospace',
  colorPrimary: '#cd4527',
  colorSecondary: '#8a5a32',
  appBg: '#f6f1e9',
  appHoverBg: '#ece4d9',
  appBorderColor: '#e5dccf',
  appBorderRadius: 8,
  textColor: '#352c24',
  textMutedColor: '#6f6154',
  barTextColor: '#6f6154',
  barHoverColor: '#8a5a32',
  barSelectedColor: '#8a5a32',
});
