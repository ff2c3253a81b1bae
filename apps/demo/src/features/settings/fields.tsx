// The controls of Settings and Modes. Each shows the setting that it names, and changes it.

import { useId, type ReactElement, type ReactNode } from 'react';
import { MAX_SIDE, MIN_SIDE } from '../../games/modes.js';
import { Button } from '../../ui/controls/Button.js';
import { changeSettings, useSettings, type Settings } from '../../ui/settings.js';
import './settings.css';

type ChoiceName = 'preset' | 'theme' | 'animation' | 'undo';

interface ChoiceProps<Name extends ChoiceName> {
  name: Name;
  legend: string;
  look: 'segments' | 'cards' | 'swatches';
  /** What is shown for each value, in order. */
  options: Record<Settings[Name], ReactNode>;
}

export function Choice<Name extends ChoiceName>({
  name,
  legend,
  look,
  options,
}: ChoiceProps<Name>): ReactElement {
  const setting = useSettings()[name];
  const kind = look === 'cards' ? 'card' : '';
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      <div className={`row ${look}`}>
        {Object.entries<ReactNode>(options).map(([option, content]) => (
          <label key={option} className={option === setting ? `${kind} chosen` : kind}>
            <input
              type="radio"
              name={name}
              checked={option === setting}
              onChange={() => changeSettings({ [name]: option })}
            />
            {content}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface StepperProps {
  name: 'rows' | 'cols';
  legend: string;
  fewer: string;
  more: string;
}

export function Stepper({ name, legend, fewer, more }: StepperProps): ReactElement {
  const value = useSettings()[name];
  const id = useId();
  return (
    <fieldset>
      <legend id={id}>{legend}</legend>
      <div className="segments spread">
        <Button
          icon="minus"
          label={fewer}
          inactive={value === MIN_SIDE}
          onClick={() => changeSettings({ [name]: value - 1 })}
        />
        <output aria-labelledby={id}>
          <b>{value}</b>
        </output>
        <Button
          icon="plus"
          label={more}
          inactive={value === MAX_SIDE}
          onClick={() => changeSettings({ [name]: value + 1 })}
        />
      </div>
    </fieldset>
  );
}

type SwitchName = 'clock' | 'sound' | 'vibration' | 'directionButtons';

export function Switch({ name, label }: { name: SwitchName; label: string }): ReactElement {
  const on = useSettings()[name];
  return (
    <label className="switch spread">
      {label}
      <input type="checkbox" checked={on} onChange={() => changeSettings({ [name]: !on })} />
    </label>
  );
}
