/** What a backup begins with. */
export const HEADING = { format: '2048-backup', version: 2 } as const;

/** So many games are read, sent or written at a time, which keeps each task short. */
export const BATCH = 100;

/** 50,000 games of 1,000 moves take about a quarter of this. */
export const MOST_MEGABYTES = 250;
