import type { ReactElement, ReactNode } from 'react';
import { Fruit, TILES } from './Fruit';

export default function PrizeLayout({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <header className="space-y-4 md:space-y-6 md:pt-16">
        <h1 className="font-serif text-3xl font-bold tracking-tight text-balance md:text-5xl">
          Make a melon
        </h1>
        <div className="grid grid-cols-7 gap-2">
          {TILES.map((tile) => (
            <Fruit key={tile} tile={tile} className="w-full rounded-lg" />
          ))}
        </div>
      </header>
      <div className="fruit">{children}</div>
    </>
  );
}
