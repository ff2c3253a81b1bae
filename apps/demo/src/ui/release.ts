import { createStore } from 'zustand/vanilla';

/** Once a new release has been downloaded, `update` reloads this tab into it. */
export const release = createStore<{ readonly update?: () => void }>(() => ({}));
