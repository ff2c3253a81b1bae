import type { ReactElement } from 'react';
import { useWords } from '../language/words.js';
import { Panel } from '../navigation/Panel.js';
import { words as playWords } from '../play/words.js';
import { LedgerNotice } from '../storage/LedgerNotice.js';
import { Choice, Stepper, Switch } from './fields.js';
import './settings.css';
import { ANIMATIONS, LANGUAGES, PRESETS, THEMES } from './settings.js';
import { settingsLedger } from './store.js';
import './swatches.css';
import { words } from './words.js';

export default function SettingsPanel(): ReactElement {
  const say = { ...useWords(playWords), ...useWords(words) };
  return (
    <Panel title={say.title}>
      <LedgerNotice ledger={settingsLedger} subject="settings" />
      <div className="pair">
        <Stepper name="rows" />
        <Stepper name="cols" />
      </div>
      <section>
        <Choice name="preset" legend={say.rules} options={PRESETS} look="cards">
          {(preset) => (
            <>
              {say.presets[preset]} <span className="note">{say.explained[preset]}</span>
            </>
          )}
        </Choice>
        <p className="note">{say.kept}</p>
      </section>
      <Choice name="theme" legend={say.theme} options={THEMES} look="swatches">
        {(theme) => (
          <>
            <span className="swatch" data-swatch={theme} />
            {say.themes[theme]}
          </>
        )}
      </Choice>
      <Choice name="animation" legend={say.animation} options={ANIMATIONS} look="segments">
        {(animation) => say.animations[animation]}
      </Choice>
      <Choice name="language" legend={say.language} options={LANGUAGES} look="segments">
        {(language) => say.languages[language]}
      </Choice>
      <div>
        <Switch name="undo" />
        <Switch name="directionButtons" />
      </div>
    </Panel>
  );
}
