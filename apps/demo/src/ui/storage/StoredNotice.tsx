import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Stored } from './stored.js';

interface StoredNoticeProps<Value> {
  stored: Stored<Value>;
  subject: 'settings' | 'statistics' | 'daily';
  /** Set beside a game, whose own notice already tells of blocked storage. */
  besideGame?: boolean;
}

/** Says why a stored value is not being kept. */
export function StoredNotice<Value>({
  stored,
  subject,
  besideGame,
}: StoredNoticeProps<Value>): ReactElement | null {
  const { t } = useLingui();
  const fault = useStore(stored, (state) => state.fault);
  if (!fault || (besideGame && fault === 'blocked')) return null;

  const what = {
    settings: t`Your settings`,
    statistics: t`Your statistics`,
    daily: t`Your daily results`,
  }[subject];
  const notices = {
    blocked: t`${what} are not being saved: storage is blocked.`,
    full: t`${what} are not being saved: storage is full.`,
    unreadable: t`${what} could not be read. They start afresh; a copy is kept.`,
    newer: t`${what} are from a newer version, so changes are not being saved.`,
  };
  return <output className="notice">{notices[fault]}</output>;
}
