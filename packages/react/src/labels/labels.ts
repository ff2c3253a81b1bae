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

type English = typeof gameLabels &
  typeof coachLabels &
  typeof compareLabels &
  typeof editorLabels &
  typeof fileLabels &
  typeof moveLabels &
  typeof powerUpLabels &
  typeof timerLabels;

/** The English of a refusal, and of `loadedFinalBoard`, is the `message` that comes with it. */
export type LabelName =
  keyof English | 'loadedFinalBoard' | `refusal.${RefusalCode | RefusalReason}`;

/** Every visible or spoken string. A `{name}` in one is filled in, and all of it stays text. */
export interface Labels extends Record<LabelName, string> {
  /** The language of these labels, such as `zh-CN`. Numbers follow it. Default: the browser's. */
  locale: string;
}
