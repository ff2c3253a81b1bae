import '@2048/react/styles.css';
import type { Metadata } from 'next';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import './globals.css';

export const metadata: Metadata = {
  title: 'Tea Break',
  description: 'A small Next site with 2048 in it.',
};

const PAGES = [
  { href: '/challenge', name: 'Challenge' },
  { href: '/puzzle', name: 'Puzzle' },
  { href: '/coach', name: 'Coach' },
  { href: '/saved', name: 'Saved' },
  { href: '/prize', name: 'Prize' },
];

export default function Layout({ children }: { children: ReactNode }): ReactElement {
  return (
    <html lang="en">
      <body className="bg-stone-50 text-stone-800 antialiased dark:bg-stone-950 dark:text-stone-200">
        <div className="mx-auto max-w-5xl px-5 pb-12">
          <nav className="flex flex-wrap items-center gap-x-4 border-b border-stone-500/20 py-2">
            <Link href="/" className="me-auto w-full font-serif text-xl font-bold sm:w-auto">
              Tea Break
            </Link>
            {PAGES.map(({ href, name }) => (
              <Link
                key={href}
                href={href}
                className="py-3 text-sm underline-offset-4 hover:underline"
              >
                {name}
              </Link>
            ))}
          </nav>
          <main className="grid gap-x-14 gap-y-6 pt-5 md:grid-cols-[1fr_28rem] md:pt-12">
            {children}
          </main>
        </div>
      </body>
    </html>
  );
}
