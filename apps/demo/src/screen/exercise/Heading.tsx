import { useLingui } from '@lingui/react/macro';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { visit } from '../../ui/navigation/place.js';
// An ordinary import would add these styles to the first screen's sheet.
import styles from './exercise.css?inline';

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
  useEffect(() => {
    document.title = `2048 · ${title}`;
  }, [title]);

  return (
    <div className="heading">
      <style href="exercise" precedence="screen">
        {styles}
      </style>
      <Button icon="back" label={name} onClick={() => visit(fragment)} />
      <h1>{title}</h1>
      {children}
    </div>
  );
}
