import { useEffect, useState } from 'react';

const TICK_MS = 10_000;

/** The time, fresh enough to count minutes. Timers sleep in a hidden tab, so a return counts too. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);

  useEffect(() => {
    const tick = (): void => setNow(Date.now());
    const timer = setInterval(tick, TICK_MS);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, []);

  return now;
}
