import { expect, test } from 'vitest';
import {
  bind,
  hasPress,
  isReserved,
  keyOf,
  unbind,
  type Press,
} from '../src/features/keys/bindings.js';

function press(key: string, code: string, held: Partial<Press> = {}): Press {
  return { key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held };
}

test.each([
  [press('q', 'KeyA'), 'q', false],
  [press('Q', 'KeyQ', { shiftKey: true }), 'Shift+q', false],
  [press('?', 'Slash', { shiftKey: true }), '?', false],
  [press('Backspace', 'Backspace', { ctrlKey: true, altKey: true }), 'Ctrl+Alt+Backspace', false],
  [press('Dead', 'BracketLeft'), 'BracketLeft', false],
  [press(' ', 'Space'), ' ', true],
  [press('ArrowLeft', 'ArrowLeft', { altKey: true }), 'Alt+ArrowLeft', true],
  [press('ArrowRight', 'ArrowRight', { metaKey: true }), 'Meta+ArrowRight', true],
  [press('[', 'BracketLeft', { metaKey: true }), 'Meta+[', true],
  [press('BrowserBack', 'BrowserBack'), 'BrowserBack', true],
  [press('ArrowLeft', 'ArrowLeft', { shiftKey: true }), 'Shift+ArrowLeft', false],
  [press('F5', 'F5'), 'F5', true],
  [press('v', 'KeyV', { metaKey: true }), 'Meta+v', true],
  [press('+', 'Equal', { ctrlKey: true, shiftKey: true }), 'Ctrl+Shift++', true],
])('%j is written %j (reserved: %s)', (pressed, key, reserved) => {
  expect([keyOf(pressed), isReserved(key)]).toEqual([key, reserved]);
});

test.each([
  ['AZERTY', press('z', 'KeyW'), 'up'],
  ['Russian', press('г', 'KeyU'), 'undo'],
] as const)(
  'on an %s keyboard, a key is taken from the command that has its place',
  (_, pressed, rival) => {
    expect(hasPress({}, rival, pressed)).toBe(true);
    const changed = bind({}, 'hint', pressed, [rival]);
    expect([hasPress(changed, rival, pressed), changed.hint]).toEqual([false, ['t', pressed.key]]);
  },
);

test('a command that is as usual again leaves the setting', () => {
  expect(unbind(bind({}, 'hint', press('x', 'KeyX'), []), 'hint', 'x')).toEqual({});
});
