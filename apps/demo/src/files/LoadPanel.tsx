import { useEffect, useRef, type ChangeEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { Panel } from '../navigation/Panel.js';
import { place } from '../navigation/place.js';
import './load.css';
import { offer } from './offer.js';
import { Preview } from './Preview.js';
import { refusalWords } from './refusal.js';
import { useImport } from './use-import.js';
import { words } from './words.js';

const EXAMPLE = '2 4 8 16\n0 2 4 32\n0 0 2 64\n0 0 0 128';

function forgetOffer(): void {
  if (place.getState().panel !== 'load') offer.setState({ source: '' });
}

function offerFile({ target }: ChangeEvent<HTMLInputElement>): void {
  const file = target.files?.[0];
  if (file) offer.setState({ source: file });
  // Otherwise the same file could not be chosen twice running.
  target.value = '';
}

export default function LoadPanel(): ReactElement {
  const say = useWords(words);
  const explain = useWords(refusalWords);
  const { source } = useStore(offer);
  const reading = useImport(source);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => forgetOffer, []);

  return (
    <Panel title={say.title}>
      <div className="drop-zone">
        <Button icon="load" onClick={() => picker.current?.click()}>
          {say.choose}
        </Button>
        <span className="note">{typeof source === 'string' ? say.orDrop : source.name}</span>
        <input ref={picker} type="file" hidden onChange={offerFile} />
      </div>
      <section>
        <h3>
          <label htmlFor="pasted">{say.paste}</label>
        </h3>
        <textarea
          id="pasted"
          rows={4}
          wrap="off"
          spellCheck={false}
          placeholder={EXAMPLE}
          value={typeof source === 'string' ? source : ''}
          onChange={({ target }) => offer.setState({ source: target.value })}
        />
      </section>
      {reading &&
        (reading !== 'unreadable' && reading.ok ? (
          <Preview game={reading.game} />
        ) : (
          <p className="notice refusal" role="alert">
            {reading === 'unreadable' ? say.unreadable : explain(reading.error)}
          </p>
        ))}
    </Panel>
  );
}
