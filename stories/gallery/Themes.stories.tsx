import { Game2048 } from '@2048/react';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { asGallery } from '../manual/GalleryPage.js';
import { MID_GAME } from '../scenery/games.js';
import { lookOf, THEMES } from '../scenery/look.js';
import { parts } from '../scenery/page.js';

/** The values of `theme`, each on a page that suits it. */
const meta: Meta = {
  title: 'Gallery/Themes',
  tags: ['autodocs', 'own-themes'],
  parameters: { docs: { ...asGallery } },
};

export default meta;

/** The first has no page of its own: `auto` follows the one that the toolbar gives it. */
export const SideBySide: StoryObj = {
  name: 'Side by side',
  render: (_, { globals }) => (
    <div className="exhibits">
      {THEMES.map((theme) => (
        <figure key={theme} className={theme === 'auto' ? 'card' : 'card page'} data-suits={theme}>
          <figcaption>{theme}</figcaption>
          <Game2048 {...lookOf(globals, { theme })} game={MID_GAME} />
        </figure>
      ))}
    </div>
  ),
  async play({ canvasElement }) {
    await expect(parts(canvasElement, 'root').map(({ dataset }) => dataset.theme)).toEqual(THEMES);
  },
};
