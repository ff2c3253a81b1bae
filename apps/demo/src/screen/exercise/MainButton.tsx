import { useEffect, useRef, type ReactElement } from 'react';
import { Button, type ButtonProps } from '../../ui/controls/Button.js';

/** The way on. It takes the focus once it is `ready`, so that Enter is all that a keyboard needs. */
export function MainButton({ ready, ...props }: ButtonProps & { ready: boolean }): ReactElement {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (ready) button.current?.focus({ preventScroll: true });
  }, [ready]);
  return <Button {...props} ref={button} look={ready ? 'primary' : 'plain'} />;
}
