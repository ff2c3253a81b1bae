import { Controls, Description, Primary, Stories, Title } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** The generated page of a component. Unlike the default, it shows the first story only once. */
export function ComponentPage(): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <Primary />
      <Controls />
      <Stories includePrimary={false} title="Examples" />
    </>
  );
}
