// Bundled apart, as game-2048/classic/coach.js.
import { createCoach, type Coach } from '@2048/solver';

const address = new URL('../worker.js', document.currentScript?.getAttribute('src') ?? '');
let blobUrl: string | undefined;

function startWorker(): Worker {
  if (address.origin === origin) return new Worker(address);
  // A worker's script must be of the page's own origin. A blob is, and it may import from another.
  const script = `importScripts(${JSON.stringify(address)})`;
  blobUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(blobUrl);
}

export function createPageCoach(): Coach {
  return createCoach({ worker: startWorker });
}
