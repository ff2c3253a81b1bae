import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps, ReactElement } from 'react';

/** Each page of `docs/` has an `.mdx` file here, titled after it. */
function addressOf(file: string): string {
  const name = file === 'install.md' ? 'installing' : file.replace('.md', '');
  return `?path=/docs/manual-${name}--docs`;
}

/** A link to what only the repository has becomes plain text. */
function Link({ href = '', children }: ComponentProps<'a'>): ReactElement {
  if (href.startsWith('../')) return <>{children}</>;
  const external = URL.canParse(href);
  return (
    <AnchorMdx
      target={external ? '_blank' : '_self'}
      href={external ? href : href.replace(/^[\w-]+\.md/, addressOf)}
    >
      {children}
    </AnchorMdx>
  );
}

/** Shows a page of `docs/`, so that the manual is written once. */
export function DocPage({ text }: { text: string }): ReactElement {
  return (
    <Markdown options={{ overrides: { ...HeadersMdx, code: CodeOrSourceMdx, a: Link } }}>
      {text}
    </Markdown>
  );
}
