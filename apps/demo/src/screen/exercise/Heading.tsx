import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { visit } from '../../ui/navigation/place.js';
import './exercise.css';

interface HeadingProps {
  title: string;
  /** Where the arrow leads, if not to the player's game. */
  back?: { name: string; fragment: string };
  children?: ReactNode;
}

/** What stands above every screen of the lessons and the puzzles. */
export function Heading({ title, back, children }: HeadingProps): ReactElement {
  const { t } = useLingui();
  const { name, fragment } = back ?? { name: t`My game`, fragment: '' };

  return (
    <div className="heading spread">
      <title>{`2048 · ${title}`}</title>
      <Button icon="back" label={name} onClick={() => visit(fragment)} />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
