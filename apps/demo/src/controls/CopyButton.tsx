import { useEffect, useState, type ReactElement } from 'react';
import { bilingual, useWords } from '../language/words.js';
import { Button, type ButtonProps } from './Button.js';

const COPIED_MS = 2000;

const words = bilingual(
  { copied: 'Copied', byHand: 'The browser would not copy this. Copy it from here:' },
  { copied: '已复制', byHand: '浏览器不允许自动复制，请从这里手动复制：' },
);

/** Copies a text. Where the clipboard is out of reach, it shows the text to be copied by hand. */
export function CopyButton({
  text,
  children,
  ...props
}: ButtonProps & { text: string }): ReactElement {
  const say = useWords(words);
  const [outcome, setOutcome] = useState<'copied' | 'refused' | null>(null);
  const copied = outcome === 'copied';

  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setOutcome(null), COPIED_MS);
    return () => clearTimeout(timer);
  }, [copied]);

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
        {copied ? say.copied : children}
      </Button>
      <output className="spoken">{copied && say.copied}</output>
      {outcome === 'refused' && (
        <label className="by-hand note">
          {say.byHand}
          {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- it answers a press, and is ready for Ctrl+C */}
          <textarea readOnly autoFocus value={text} onFocus={({ target }) => target.select()} />
        </label>
      )}
    </>
  );
}
