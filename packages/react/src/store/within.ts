/** Rejects at the time limit, even if the work pays its signal no heed. */
export function within<Value>(
  timeoutMs: number,
  work: (options: { signal: AbortSignal }) => Value | Promise<Value>,
): Promise<Value> {
  const signal = AbortSignal.timeout(timeoutMs);
  return new Promise((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    Promise.resolve(work({ signal })).then(resolve, reject);
  });
}
