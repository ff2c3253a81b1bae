import type { ReactElement } from 'react';

const PATHS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  close: 'm6 6 12 12M18 6 6 18',
  back: 'm14 6-6 6 6 6',
  down: 'm7 10 5 5 5-5',
  star: 'm12 3.5 2.6 5.6 6 .8-4.4 4.2 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.9l6-.8Z',
  clock: 'M12 5a8 8 0 1 0 0 16 8 8 0 0 0 0-16Zm0 4v4l2.5 2M9.5 2h5',
  flag: 'M6 21V4m0 1h12l-3 4 3 4H6',
  swap: 'M5 8h14m-4-4 4 4-4 4m4 4H5m4-4-4 4 4 4',
  tiles: 'M4.5 4.5h5.5v5.5H4.5Zm9.5 0h5.5v5.5H14ZM4.5 14h5.5v5.5H4.5Zm9.5 0h5.5v5.5H14Z',
  plus: 'M12 5v14M5 12h14',
  minus: 'M5 12h14',
  check: 'm5 13 4.5 4.5L19 7',
  calendar:
    'M6 6h12a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2Zm-2 5h16M8 3v4m8-4v4',
  chart: 'M6 20v-7m6 7V4m6 16V9',
  sliders: 'M4 8h8m5 0h3M4 16h3m5 0h8M14.5 5v6m-5 2v6',
  link: 'm9.5 14.5 5-5M11 6.5l1-1a4.6 4.6 0 0 1 6.5 6.5l-1 1M13 17.5l-1 1A4.6 4.6 0 0 1 5.5 12l1-1',
  save: 'M12 4v11m-4-4 4 4 4-4M5 20h14',
  load: 'M12 15V4M8 8l4-4 4 4M5 20h14',
  copy: 'M10 8h8a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2v-8a2 2 0 0 1 2-2ZM4 15V6a2 2 0 0 1 2-2h9',
  help: 'M8.5 8.5a3.5 3.5 0 1 1 5.3 3c-1.2.7-1.8 1.4-1.8 3m0 4.5v.01',
  code: 'm8 7-5 5 5 5m8-10 5 5-5 5',
  games: 'M4.5 4.5h6v6h-6Zm9 0h6v6h-6Zm-9 9h6v6h-6Zm9 0h6v6h-6Z',
  review: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13Zm5 11.5L20 20',
  trash: 'M4.5 7h15M9.5 7V4h5v3m-8 0 .8 13h9.4l.8-13',
  arrow: 'm6 11 6-6 6 6M12 5v14',
  target: 'M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16Zm0 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6Z',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-5',
  play: 'M8 5v14l11-7Z',
  pause: 'M8 5v14m8-14v14',
  previous: 'm17 6-6 6 6 6M7 6v12',
  next: 'm7 6 6 6-6 6M17 6v12',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
