import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps, ReactElement } from 'react';

/** A link from one page of `docs/` or `docs/guides/` to another. */
const TO_PAGE = /^(?:\.\.\/|guides\/)?([a-z-]+)\.md(#.*)?$/;

/** Each page has an `.mdx` file here, titled after it. Other files of the repository have no address. */
function addressOf(href: string): string | undefined {
  if (URL.canParse(href) || href.startsWith('#')) return href;
  const [, name, anchor = ''] = TO_PAGE.exec(href) ?? [];
  return name && `?path=/docs/manual-${name === 'install' ? 'installing' : name}--docs${anchor}`;
}

function Link({ href = '', children }: ComponentProps<'a'>): ReactElement {
  const address = addressOf(href);
  if (!address) return <>{children}</>;
  return (
    <AnchorMdx target={URL.canParse(href) ? '_blank' : '_self'} href={address}>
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
