import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { MAX_SIDE, MIN_SIDE } from '../../games/modes.js';
import { changeSettings, useSettings, type Settings } from '../../ui/settings.js';

type ChoiceName = 'preset' | 'theme' | 'animation' | 'undo';

interface ChoiceProps<Name extends ChoiceName> {
  name: Name;
  legend: string;
  options: readonly Settings[Name][];
  look: 'segments' | 'cards' | 'swatches';
  children: (option: Settings[Name]) => ReactNode;
}

export function Choice<Name extends ChoiceName>({
  name,
  legend,
  options,
  look,
  children,
}: ChoiceProps<Name>): ReactElement {
  const setting = useSettings()[name];
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      <div className={look}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === setting}
              onChange={() => changeSettings({ [name]: option })}
            />
            {children(option)}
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
    <fieldset className="choice">
      <legend id={id}>{legend}</legend>
      <div className="stepper">
        <Button
          icon="minus"
          label={fewer}
          inactive={value === MIN_SIDE}
          onClick={() => changeSettings({ [name]: value - 1 })}
        />
        <output aria-labelledby={id}>{value}</output>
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

export function Switch({
  name,
  label,
}: {
  name: 'clock' | 'sound' | 'vibration' | 'directionButtons';
  label: string;
}): ReactElement {
  const on = useSettings()[name];
  return (
    <label className="switch">
      {label}
      <input type="checkbox" checked={on} onChange={() => changeSettings({ [name]: !on })} />
    </label>
  );
}
