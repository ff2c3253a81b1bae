import type { ReactElement, ReactNode } from 'react';

interface IntroProps {
  title: string;
  /** The line that puts this page's game on it. */
  code: string;
  children: ReactNode;
}

export function Intro({ title, code, children }: IntroProps): ReactElement {
  return (
    <header className="space-y-5 md:pt-16">
      <h1 className="font-serif text-3xl font-bold tracking-tight text-balance md:text-5xl">
        {title}
      </h1>
      <p className="text-lg text-pretty text-stone-600 dark:text-stone-400">{children}</p>
      <code className="inline-block rounded-lg bg-stone-500/10 px-3 py-2 text-sm">{code}</code>
    </header>
  );
}
