import { useState, type ReactElement } from 'react';
import { stepFocus } from '../input/focus.js';
import { editorLabels } from '../labels/parts.js';
import { Button } from '../view/controls.js';
import { useLabels } from '../view/frame-context.js';
import { TileFace } from './TileFace.js';
import { PALETTE } from './typed-tile.js';

const ERASE_ICON = 'M10 20h10M10 20 4 14l9-9 7 7-8 8M8 10l7 7';

interface TilePaletteProps {
  /** A tile's value, or 0 to erase. */
  chosen: number;
  onChoose: (value: number) => void;
}

/** The tiles that an editor can place. They are one stop for Tab, and the arrows move among them. */
export function TilePalette({ chosen, onChoose }: TilePaletteProps): ReactElement {
  const say = useLabels(editorLabels);
  const [cursor, setCursor] = useState(1);

  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its buttons take the focus
    <div
      role="toolbar"
      aria-label={say('palette')}
      className="g2048-palette"
      onKeyDown={({ nativeEvent, currentTarget }) => {
        const cols = getComputedStyle(currentTarget).gridTemplateColumns.split(' ').length;
        stepFocus(nativeEvent, currentTarget, cursor, cols);
      }}
    >
      {[0, ...PALETTE].map((value, index) => (
        <Button
          key={value}
          label={say('erase')}
          icon={ERASE_ICON}
          aria-pressed={value === chosen}
          tabIndex={index === cursor ? 0 : -1}
          onFocus={() => setCursor(index)}
          onPress={() => onChoose(value)}
        >
          {value ? <TileFace value={value} /> : undefined}
        </Button>
      ))}
    </div>
  );
}
