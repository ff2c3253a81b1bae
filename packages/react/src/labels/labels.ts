import type { RefusalCode, RefusalReason } from '@2048/core';
import type { gameLabels } from './game.js';
import type {
  coachLabels,
  compareLabels,
  editorLabels,
  fileLabels,
  moveLabels,
  powerUpLabels,
  timerLabels,
} from './parts.js';

type RequiredName = Exclude<
  keyof (typeof gameLabels & typeof fileLabels & typeof coachLabels) | `refusal.${RefusalCode}`,
  OptionalName
>;

/** Optional, so that a translation written for an earlier release still type-checks. */
type OptionalName =
  | 'loadedFinalBoard'
  | `refusal.${RefusalReason}`
  | keyof typeof compareLabels
  | keyof typeof editorLabels
  | keyof typeof moveLabels
  | keyof typeof powerUpLabels
  | keyof typeof timerLabels
  // A label that is added to `gameLabels` must be named here too.
  | 'storage.conflict'
  | 'cell'
  | 'usesLeft'
  | 'swapped'
  | 'removed';

export type LabelName = RequiredName | OptionalName;

/** Every visible or spoken string. A `{name}` in one is filled in, and all of it stays text. */
export interface Labels
  extends Record<RequiredName, string>, Partial<Record<OptionalName, string>> {
  /** The language of these labels, such as `zh-CN`. Numbers follow it. Default: the browser's. */
  locale: string;
}
