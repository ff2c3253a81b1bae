import type { Page } from 'playwright';
import { expect } from 'vitest';

/** The theme, the host page's `color-scheme`, the system's preference, and how the game looks. */
const CASES = [
  ['auto', 'normal', 'dark', 'light'],
  ['auto', 'dark', 'light', 'dark'],
  ['auto', 'light dark', 'light', 'light'],
  ['auto', 'light dark', 'dark', 'dark'],
  ['dark', 'light', 'light', 'dark'],
  ['light', 'dark', 'dark', 'light'],
] as const;

function toneOf(colour: string): string {
  const channels = /^rgb\((\d+), (\d+), (\d+)\)$/.exec(colour)?.slice(1).map(Number);
  if (!channels) return colour;
  return Math.min(...channels) > 127 ? 'light' : 'dark';
}

/** Lightning CSS can rewrite `light-dark()` into variables that are unset, or deaf to the host. */
export async function expectThemesToHold(page: Page): Promise<void> {
  for (const [theme, hostScheme, colorScheme, look] of CASES) {
    await page.emulateMedia({ colorScheme });
    const colours = await page.locator('[data-part="root"]').evaluate(
      (root, [theme, hostScheme]) => {
        document.documentElement.style.colorScheme = hostScheme;
        root.setAttribute('data-theme', theme);
        const parts = root.querySelectorAll('[data-part="score"], [data-part="board"]');
        return [...parts].map((part) => getComputedStyle(part).backgroundColor);
      },
      [theme, hostScheme] as const,
    );
    const name = `${theme} in a ${hostScheme} page on a ${colorScheme} system`;
    expect({ [name]: colours.map(toneOf) }).toEqual({ [name]: [look, look] });
  }
}
