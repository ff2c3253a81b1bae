// Bundled apart, as game-2048/coach.js, with the worker beside it.
import { createCoach, type Coach } from '@2048/solver';

let blobUrl: string | undefined;

function startWorker(): Worker {
  if (new URL(import.meta.url).origin === origin) {
    // A host's bundler finds the worker by this exact form.
    return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  }
  // A worker's script must be of the page's own origin. A blob is, and it may import from another.
  const script = `import ${JSON.stringify(new URL('./worker.js', import.meta.url))}`;
  blobUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  return new Worker(blobUrl, { type: 'module' });
}

export function createPageCoach(): Coach {
  return createCoach({ worker: startWorker });
}
