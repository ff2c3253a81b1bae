import { options } from 'preact';

/** What a page can style by `::part`, by the class that the piece has in `@2048/react`. */
const PARTS: Partial<Record<string, string>> = {
  g2048: 'root',
  'g2048-header': 'header',
  'g2048-stat': 'stat',
  'g2048-caption': 'caption',
  'g2048-board': 'board',
  'g2048-cell': 'cell',
  'g2048-tile': 'tile',
  'g2048-overlay': 'overlay',
  'g2048-title': 'title',
  'g2048-toolbar': 'toolbar',
  'g2048-button': 'button',
  'g2048-primary': 'primary',
  'g2048-notice': 'notice',
};

type Props = Partial<Record<'className' | 'data-part' | 'data-value' | 'part', string>>;

function partsOf({ className = '', 'data-part': name, 'data-value': value }: Props): string {
  const parts = className.split(' ').flatMap((each) => PARTS[each] ?? []);
  if (parts.length === 0) return '';
  // `::part` takes no attribute selector, so a tile's value needs a name of its own.
  return [...new Set([...parts, name, value && `tile-${value}`])].filter(Boolean).join(' ');
}

/** Has Preact give each piece its `part` attribute, which a React site has no use for. */
export function nameShadowParts(): void {
  const next = options.vnode?.bind(options);
  options.vnode = (vnode) => {
    const props: Props & object = vnode.props;
    if (typeof vnode.type === 'string') props.part = partsOf(props) || undefined;
    next?.(vnode);
  };
}
