import { SwipeArea } from '@2048/react';
import { useEffect, useState, type ReactElement } from 'react';
import './swipes.css';

/** Takes swipes anywhere on the page, unless the page has to scroll, as under very large text. */
export function Swipes(): ReactElement | null {
  const [fits, setFits] = useState(true);

  useEffect(() => {
    const observer = new ResizeObserver(() =>
      setFits(document.body.offsetHeight <= innerHeight + 1),
    );
    observer.observe(document.body);
    return () => observer.disconnect();
  }, []);

  return fits ? <SwipeArea className="swipes" /> : null;
}
