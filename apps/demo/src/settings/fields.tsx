import { useId, type ReactElement, type ReactNode } from 'react';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { MAX_SIDE, MIN_SIDE, type Settings } from './settings.js';
import { changeSettings, useSettings } from './store.js';
import { words } from './words.js';

type ChoiceName = 'preset' | 'theme' | 'animation' | 'language';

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
  const chosen = useSettings()[name];
  return (
    <fieldset className="choice">
      <legend>{legend}</legend>
      <div className={look}>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === chosen}
              onChange={() => changeSettings({ [name]: option })}
            />
            {children(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Stepper({ name }: { name: 'rows' | 'cols' }): ReactElement {
  const say = useWords(words);
  const value = useSettings()[name];
  const legend = useId();
  return (
    <fieldset className="choice">
      <legend id={legend}>{say[name]}</legend>
      <div className="stepper">
        <Button
          icon="minus"
          label={say.fewer[name]}
          inactive={value === MIN_SIDE}
          onClick={() => changeSettings({ [name]: value - 1 })}
        />
        <output aria-labelledby={legend}>{value}</output>
        <Button
          icon="plus"
          label={say.more[name]}
          inactive={value === MAX_SIDE}
          onClick={() => changeSettings({ [name]: value + 1 })}
        />
      </div>
    </fieldset>
  );
}

export function Switch({ name }: { name: 'undo' | 'directionButtons' }): ReactElement {
  const say = useWords(words);
  const on = useSettings()[name];
  return (
    <label className="switch">
      {say[name]}
      <input type="checkbox" checked={on} onChange={() => changeSettings({ [name]: !on })} />
    </label>
  );
}
