import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { useTimeout } from '../navigation/waiting.js';
import { Button, type ButtonProps } from './Button.js';
import { takeFocus } from './focus.js';

const COPIED_MS = 2000;

/** Copies a text. Where the clipboard is out of reach, it shows the text to be copied by hand. */
export function CopyButton({
  text,
  children,
  ...props
}: ButtonProps & { text: string }): ReactElement {
  const { t } = useLingui();
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  const copied = outcome === 'copied';
  useTimeout(copied, COPIED_MS, () => setOutcome(null));

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
  }

  return (
    <>
      <Button {...props} icon={copied ? 'check' : 'copy'} onClick={() => void copy()}>
        {copied ? t`Copied` : children}
      </Button>
      <output className="spoken">{copied && t`Copied`}</output>
      {outcome === 'refused' && (
        <label className="by-hand note">
          {t`The browser would not copy this. Copy it from here:`}
          <textarea
            ref={takeFocus}
            readOnly
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </label>
      )}
    </>
  );
}
