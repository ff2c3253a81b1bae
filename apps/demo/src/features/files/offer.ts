import { useEffect } from 'react';
import { createStore } from 'zustand/vanilla';
import { openPanel } from '../../shared/navigation/place.js';

/** What the visitor has chosen, dropped, pasted or typed for the Load panel. */
export const offer = createStore<{ source: File | string }>(() => ({ source: '' }));

function carriesFile({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

function receive(event: Event, data: DataTransfer | null): void {
  const file = data?.files[0];
  const inField = event.target instanceof Element && event.target.matches('textarea, .field');
  const source = file ?? (inField ? '' : data?.getData('text/plain'));
  if (!source) return;
  event.preventDefault();
  offer.setState({ source });
  openPanel('load');
}

/** A file dropped or a text pasted anywhere on the page goes to the Load panel. */
export function useDropAndPaste(): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener('dragover', (event) => carriesFile(event) && event.preventDefault(), options);
    addEventListener('drop', (event) => receive(event, event.dataTransfer), options);
    document.addEventListener('paste', (event) => receive(event, event.clipboardData), options);
    return () => listening.abort();
  }, []);
}
