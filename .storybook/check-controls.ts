// Gives every control of every story each kind of value that a visitor can give it.
import type { Page } from 'playwright';
import type { StrictInputType } from 'storybook/internal/types';

/** Storybook's event channel, in its interface and in its preview. */
export const CHANNEL = '__STORYBOOK_ADDONS_CHANNEL__';

/** Undefined is a control that has been cleared. */
function valuesOf({ control, options = [] }: StrictInputType): readonly unknown[] {
  if (typeof control !== 'object' || control.disable) return [];
  switch (control.type) {
    case 'boolean':
      return [true, false];
    case 'range':
      return [control.min ?? 0, control.max ?? 100];
    case 'number':
      return [0, -1, 0.5, 1e15, undefined];
    case 'text':
      return ['', 'any <b>text</b>', undefined];
    case 'object':
      return [{}, [], [[3]], 'text', undefined];
    case 'select':
    case 'radio':
    case 'inline-radio':
      return [...options, undefined];
    default:
      throw new Error(`Add the values of a "${control.type}" control to this check`);
  }
}

/** Tries the controls of the story that a preview shows, all at once. Throws if it fails to render. */
export async function tryControls(page: Page, storyId: string): Promise<void> {
  const argTypes: Record<string, StrictInputType> = await page.evaluate(
    `JSON.parse(JSON.stringify(${CHANNEL}.last('storyPrepared')[0].argTypes))`,
  );
  const controls = Object.entries(argTypes)
    .map(([name, argType]) => ({ name, values: valuesOf(argType) }))
    .filter(({ values }) => values.length > 0);
  const rounds = Math.max(0, ...controls.map(({ values }) => values.length));

  for (let round = 0; round < rounds; round++) {
    const updatedArgs = Object.fromEntries(
      controls.map(({ name, values }) => [name, values[round % values.length]]),
    );
    const isDrawn = await page.evaluate(
      async ({ name, ...update }) => {
        const channel = Reflect.get(window, name);
        await new Promise((resolve) => {
          channel.once('storyArgsUpdated', resolve);
          channel.emit('updateStoryArgs', update);
        });
        return !!document.querySelector('.sb-show-main #storybook-root [data-part=board]');
      },
      { name: CHANNEL, storyId, updatedArgs },
    );
    if (!isDrawn) throw new Error(`${storyId} breaks with ${JSON.stringify(updatedArgs)}`);
  }
}
