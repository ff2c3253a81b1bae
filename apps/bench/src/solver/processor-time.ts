/** The processor time that this process has had, on all its threads. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Makes the solver's clock run on processor time while some work is done, so that it searches as
 * far on a busy machine as on an idle one.
 */
export function onProcessorTime<Result>(work: () => Result): Result {
  const wallClock = performance.now.bind(performance);
  performance.now = processorMs;
  try {
    return work();
  } finally {
    performance.now = wallClock;
  }
}
