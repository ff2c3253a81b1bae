import type { RefusalCode } from '@2048/core';
import type { coachLabels } from './coach.js';
import type { fileLabels } from './file.js';
import type { gameLabels } from './game.js';

export type LabelName =
  keyof (typeof gameLabels & typeof fileLabels & typeof coachLabels) | `refusal.${RefusalCode}`;

/** Every visible or spoken string. A `{name}` in one is filled in, and all of it stays text. */
export interface Labels extends Record<LabelName, string> {
  /** The language of these labels, such as `zh-CN`. Numbers follow it. Default: the browser's. */
  locale: string;
}
