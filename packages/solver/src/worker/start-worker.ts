// The package's only `import.meta`, apart so that a test runner that cannot parse it can map it away.

export function startWorker(): Worker {
  // Bundlers find the worker by this exact form.
  return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
}
