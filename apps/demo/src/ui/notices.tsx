// What the player is told when something is not being kept, or has not come.

import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { archiveStatus, type ArchiveFault } from '../games/archive/status.js';
import { useLanguage } from './language/language.js';
import { storedSettings } from './settings.js';

type Fault = ArchiveFault | 'unreadable' | null;

function FaultNotice({ what, fault }: { what: string; fault: Fault }): ReactElement | null {
  const { t } = useLingui();
  const notices = {
    blocked: t`${what} are not being saved: storage is blocked.`,
    full: t`${what} are not being saved: storage is full.`,
    held: t`${what} are not being saved: another tab is holding storage.`,
    unreadable: t`${what} could not be read. They start afresh; a copy is kept.`,
    newer: t`${what} are from a newer version, so changes are not being saved.`,
    'not-downloaded': t`${what} are not being saved. Reload the page once you are online.`,
  };
  return fault && <output className="notice">{notices[fault]}</output>;
}

export function ArchiveNotice(): ReactElement {
  const { t } = useLingui();
  const fault = useStore(archiveStatus, (status) => status.fault);
  return <FaultNotice what={t`Your past games and statistics`} fault={fault} />;
}

export function OldStatisticsNotice(): ReactElement {
  const { t } = useLingui();
  const hasUnreadable = useStore(archiveStatus, (status) => status.hasUnreadable);
  return <FaultNotice what={t`Your statistics`} fault={hasUnreadable ? 'unreadable' : null} />;
}

export function SettingsNotice(): ReactElement {
  const { t } = useLingui();
  const fault = useStore(storedSettings, (stored) => stored.fault);
  return <FaultNotice what={t`Your settings`} fault={fault} />;
}

export function LanguageNotice(): ReactElement | null {
  const { t } = useLingui();
  if (!useLanguage().isStandIn) return null;
  return (
    <output className="notice">{t`The language could not be downloaded. Reload the page once you are online.`}</output>
  );
}

/** All of them, below a board. The game's own notice already tells of blocked localStorage. */
export function Notices(): ReactElement {
  const isBlocked = useStore(storedSettings, ({ fault }) => fault === 'blocked');
  return (
    <>
      {!isBlocked && <SettingsNotice />}
      <ArchiveNotice />
      <LanguageNotice />
    </>
  );
}
