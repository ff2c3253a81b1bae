import { createStore } from 'zustand/vanilla';
import { openPanel, visit } from '../../ui/navigation/place.js';

/** Longer than any board or link. A field that held a whole export would freeze the page. */
export const SHORT_TEXT = 20_000;

/** What the visitor has chosen, dropped, pasted or typed for the Load panel. */
export const offer = createStore<{ source: Blob | string }>(() => ({ source: '' }));

function carriesFile({ dataTransfer }: DragEvent): boolean {
  return dataTransfer?.types.includes('Files') ?? false;
}

function sourceIn(data: DataTransfer, target: EventTarget | null): Blob | string {
  if (data.files[0]) return data.files[0];
  const text = data.getData('text/plain');
  if (text.length > SHORT_TEXT) return new Blob([text]);
  return target instanceof Element && target.matches('textarea, .field') ? '' : text;
}

function receive(event: Event, data: DataTransfer | null): void {
  const source = data && !event.defaultPrevented && sourceIn(data, event.target);
  if (!source) return;
  event.preventDefault();
  offer.setState({ source });
  // Only a screen with a game has the dialog. The lessons, for one, do not.
  if (!document.querySelector('dialog')) visit('');
  openPanel('load');
}

/** A file dropped or a text pasted anywhere on the page goes to the Load panel. */
export function receiveDropsAndPastes(): void {
  // These are on the window, which hears an event last, so that the board editor can take a paste first.
  addEventListener('dragover', (event) => carriesFile(event) && event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
