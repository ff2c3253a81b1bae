import { Source } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** One file of a recipe, under its name. */
export function Listing({ name, code }: { name: string; code: string }): ReactElement {
  return (
    <figure className="listing">
      <figcaption>{name}</figcaption>
      <Source code={code} language={name.endsWith('.css') ? 'css' : 'tsx'} />
    </figure>
  );
}
