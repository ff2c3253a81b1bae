import type { ReactElement } from 'react';

/** Each is drawn in index.html, where it adds nothing to the script. */
export type IconName =
  | 'menu'
  | 'close'
  | 'back'
  | 'down'
  | 'star'
  | 'clock'
  | 'flag'
  | 'swap'
  | 'tiles'
  | 'plus'
  | 'minus'
  | 'check'
  | 'calendar'
  | 'chart'
  | 'sliders'
  | 'link'
  | 'save'
  | 'load'
  | 'copy'
  | 'help'
  | 'code'
  | 'games'
  | 'review'
  | 'trash'
  | 'arrow'
  | 'target'
  | 'undo'
  | 'play'
  | 'pause'
  | 'previous'
  | 'next';

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <use href={`#icon-${name}`} />
    </svg>
  );
}
