import { useLingui } from '@lingui/react/macro';
import { useEffect, useRef, type ChangeEvent, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '../../shared/controls/Button.js';
import { useRefusal } from '../../shared/language/refusal.js';
import { Panel } from '../../shared/navigation/Panel.js';
import { place } from '../../shared/navigation/place.js';
import './load.css';
import { offer } from './offer.js';
import { Preview } from './Preview.js';
import { useImport } from './use-import.js';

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
  const { t } = useLingui();
  const explain = useRefusal();
  const { source } = useStore(offer);
  const reading = useImport(source);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => forgetOffer, []);

  return (
    <Panel title={t`Load a game`}>
      <div className="drop-zone">
        <Button icon="load" onClick={() => picker.current?.click()}>
          {t`Choose a file`}
        </Button>
        <span className="note">
          {typeof source === 'string' ? t`or drop one here` : source.name}
        </span>
        <input ref={picker} type="file" hidden onChange={offerFile} />
      </div>
      <section>
        <h3>
          <label htmlFor="pasted">{t`Or paste a save or a board`}</label>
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
            {reading === 'unreadable' ? t`The file could not be read.` : explain(reading.error)}
          </p>
        ))}
    </Panel>
  );
}
