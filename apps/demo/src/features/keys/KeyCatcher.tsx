import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { bringIntoView } from '../../ui/controls/focus.js';
import { COMMAND_TITLES, isOnKeyboard, useKeyName } from '../../screen/commands.js';
import { changeSettings, COMMANDS, useSettings, type Command } from '../../ui/settings.js';
import { bind, hasPress, isModifier, isReserved, keyOf } from './bindings.js';

interface KeyCatcherProps {
  command: Command;
  /** Is given a sentence that says what has changed, for screen readers. */
  onDone: (news: string) => void;
}

/** Waits for the key to add to a command. One that another command has must be pressed twice. */
export function KeyCatcher({ command, onDone }: KeyCatcherProps): ReactElement {
  const { t } = useLingui();
  const { keys } = useSettings();
  const nameOf = useKeyName();
  const [objection, setObjection] = useState<{ to: string; text: string }>();
  const catcher = useRef<HTMLDivElement>(null);
  useEffect(() => catcher.current?.focus(), []);
  useEffect(() => bringIntoView(catcher.current), [objection]);
  const action = t(COMMAND_TITLES[command]);
  const prompt = t`Press a key for “${action}”, or Escape to cancel.`;

  function onKeyDown(event: KeyboardEvent): void {
    if (isModifier(event)) return;
    // This also keeps Escape from closing the panel.
    event.preventDefault();
    if (event.repeat) return;
    if (event.key === 'Escape' || event.key === 'Tab') return onDone(t`Nothing has changed.`);

    const pressed = keyOf(event);
    const key = nameOf(pressed);
    const object = (text: string): void => setObjection({ to: pressed, text });
    if (isReserved(pressed) || !isOnKeyboard(pressed))
      return object(t`The browser needs that key. Press another.`);

    const rivals = COMMANDS.filter((each) => hasPress(keys, each, event));
    if (!rivals.includes(command)) {
      if (rivals[0] && objection?.to !== pressed) {
        const other = t(COMMAND_TITLES[rivals[0]]);
        return object(t`${key} is a key for “${other}”. Press it again to move it here.`);
      }
      changeSettings({ keys: bind(keys, command, event, rivals) });
    }
    onDone(t`${key} is now a key for “${action}”.`);
  }

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- this role makes a screen reader pass every key on
    <div
      ref={catcher}
      className="notice key-catcher"
      role="application"
      aria-label={prompt}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      {prompt}
      <strong role="alert">{objection?.text}</strong>
    </div>
  );
}
