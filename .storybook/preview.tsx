import '@2048/react/styles.css';
import type { Preview } from '@storybook/react-vite';
import { useLayoutEffect, useReducer, type ReactElement, type ReactNode } from 'react';
import { ComponentPage } from '../stories/manual/ComponentPage.js';
import { LANGUAGES, lookOf, THEMES } from '../stories/scenery/look.js';
import { brand } from './brand.js';
import './pages.css';
import './stage.css';

/** The host page that a story stands on. */
function Stage({ suits, children }: { suits?: string; children: ReactNode }): ReactElement {
  // A play function starts sooner than any person could, before React has subscribed to the store
  // and would draw a move. A second render makes React run those effects at once.
  const [, renderAgain] = useReducer(() => true, false);
  useLayoutEffect(renderAgain, [renderAgain]);
  return (
    <div className="stage page" data-suits={suits}>
      {children}
    </div>
  );
}

const preview: Preview = {
  globalTypes: {
    theme: {
      description: 'Theme',
      toolbar: { icon: 'paintbrush', dynamicTitle: true, items: THEMES },
    },
    language: {
      description: 'Language',
      toolbar: {
        icon: 'globe',
        dynamicTitle: true,
        items: LANGUAGES,
      },
    },
  },
  initialGlobals: { theme: 'auto', language: 'en' },
  decorators: [
    (Story, { args, globals }): ReactElement => (
      <Stage suits={args.theme ?? lookOf(globals).theme}>
        <Story />
      </Stage>
    ),
  ],
  parameters: {
    layout: 'fullscreen',
    a11y: { test: 'error' },
    controls: { disableSaveFromUI: true },
    docs: {
      theme: brand,
      page: ComponentPage,
      codePanel: true,
      toc: { headingSelector: 'h2:not(:has(+ .sb-anchor))' },
    },
    // In "Show code": the event props are only spies, and a built function's text is minified.
    jsx: {
      filterProps: (value: unknown, prop: string): boolean =>
        value !== undefined && !/^on[A-Z]/.test(prop),
      functionValue: (): string => 'renderTile',
    },
    options: {
      storySort: {
        order: [
          'Manual',
          [
            'Getting started',
            'Embed',
            'Look',
            'Save',
            'Prize game',
            'Coach',
            'Installing',
            'Embedding',
            'Ways to play',
            'Element',
            'Theming',
            'Saves',
            'Solver',
            'Bots',
            'Rules',
            'Imports',
            'Save format',
            'Performance',
            'Demo',
            'Terminal',
            'Architecture',
            'Contributing',
          ],
          'Components',
          ['Game2048', 'GameRoot', 'BoardView', 'HintButton', 'AutoplayButton'],
          'Recipes',
          [
            'Brand colours',
            'Custom tiles',
            'Own layout',
            'Controlled board',
            'Read-only diagram',
            'Two players',
            'Own storage',
            'Game review',
          ],
          'Gallery',
          ['Tiles', 'Boards', 'Themes'],
        ],
      },
    },
  },
};

export default preview;
