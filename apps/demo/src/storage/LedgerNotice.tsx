import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { bilingual, useWords } from '../language/words.js';
import type { Ledger } from './ledger.js';

const words = bilingual(
  {
    settings: 'Your settings',
    statistics: 'Your statistics',
    daily: 'Your daily results',
    blocked: (what: string) => `${what} are not being saved: storage is blocked.`,
    full: (what: string) => `${what} are not being saved: storage is full.`,
    unreadable: (what: string) => `${what} could not be read. They start afresh; a copy is kept.`,
    newer: (what: string) => `${what} are from a newer version, so changes are not being saved.`,
  },
  {
    settings: '设置',
    statistics: '统计',
    daily: '每日成绩',
    blocked: (what) => `无法使用存储，${what}不会被保存。`,
    full: (what) => `存储空间已满，${what}暂时无法保存。`,
    unreadable: (what) => `无法读取之前的${what}，已重新开始，原数据另行保留。`,
    newer: (what) => `${what}来自较新的版本，因此改动不会被保存。`,
  },
);

interface LedgerNoticeProps<Value> {
  ledger: Ledger<Value>;
  subject: 'settings' | 'statistics' | 'daily';
  /** Beside a game, which already says when storage is blocked or full. */
  besideGame?: boolean;
}

export function LedgerNotice<Value>({
  ledger,
  subject,
  besideGame,
}: LedgerNoticeProps<Value>): ReactElement | null {
  const say = useWords(words);
  const fault = useStore(ledger, (state) => state.fault);
  if (!fault || (besideGame && (fault === 'blocked' || fault === 'full'))) return null;
  return <output className="notice">{say[fault](say[subject])}</output>;
}
