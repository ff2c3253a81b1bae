import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps, ReactElement } from 'react';

const PAGES: Partial<Record<string, string>> = {
  'install.md': '?path=/docs/manual-installing--docs',
  'embedding.md': '?path=/docs/manual-embedding--docs',
  'theming.md': '?path=/docs/manual-theming--docs',
};

/** A link to a page that only the repository has becomes that page's name. */
function Link({ href = '', children }: ComponentProps<'a'>): ReactElement {
  const [file = '', anchor] = href.split('#');
  const page = file === '' ? '' : PAGES[file];
  if (page !== undefined) {
    return (
      <AnchorMdx target="_self" href={anchor ? `${page}#${anchor}` : page}>
        {children}
      </AnchorMdx>
    );
  }
  if (URL.canParse(href))
    return (
      <AnchorMdx target="_blank" href={href}>
        {children}
      </AnchorMdx>
    );
  return (
    <>
      {children} (<code>{file.startsWith('../') ? file.slice(3) : `docs/${file}`}</code>)
    </>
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
