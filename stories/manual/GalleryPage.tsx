import { Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

function GalleryPage(): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <Stories title={<></>} />
    </>
  );
}

/**
 * `docs` parameters for stories that are there to be looked at, with no props or source. Spread them:
 * Storybook replaces a `docs` that is not an object literal when it adds the page's description.
 */
export const asGallery = { page: GalleryPage, codePanel: false, canvas: { sourceState: 'none' } };
