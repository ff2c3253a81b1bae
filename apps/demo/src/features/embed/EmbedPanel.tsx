import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../../ui/controls/Button.js';
import { CopyButton } from '../../ui/controls/CopyButton.js';
import { useLanguage } from '../../ui/language/language.js';
import { Panel } from '../../ui/navigation/Panel.js';
import { siteAddress } from '../../ui/navigation/place.js';
import type { ShownGame } from '../../screen/shown-game.js';
import { useSettings } from '../../ui/settings.js';
import './embed.css';
import { componentSource, elementSource, installCommand } from './snippets.js';

const GIT_URL: string = import.meta.env.VITE_GIT_URL ?? '';
const STORYBOOK = import.meta.env.DEV ? 'http://localhost:6006/' : './storybook/';

interface StepProps {
  heading: string;
  copyLabel: string;
  code: string;
  children: ReactNode;
}

function Step({ heading, copyLabel, code, children }: StepProps): ReactElement {
  const { t } = useLingui();
  return (
    <section className="step">
      <div className="spread">
        <h3>{heading}</h3>
        <CopyButton look="quiet" label={copyLabel} text={code}>
          {t`Copy`}
        </CopyButton>
      </div>
      <pre className="field" dir="ltr">
        {code.split(/^/m).map((line, index) => (
          <span key={index}>{line}</span>
        ))}
      </pre>
      <p className="note">{children}</p>
    </section>
  );
}

export default function EmbedPanel({ mode }: ShownGame): ReactElement {
  const { t } = useLingui();
  const [react, setReact] = useState(true);
  const settings = { ...useSettings(), mode: mode ?? 'classic' };
  const { locale } = useLanguage();
  const way = (isReact: boolean, name: string): ReactElement => (
    <Button
      look={isReact === react ? 'primary' : 'plain'}
      aria-pressed={isReact === react}
      onClick={() => setReact(isReact)}
    >
      {name}
    </Button>
  );

  return (
    <Panel title={t`Embed`}>
      <section>
        <p>{t`Put this game on your own site. The code follows your mode and settings.`}</p>
        <div className="row segments">
          {way(true, 'React')}
          {way(false, t`Any page`)}
        </div>
      </section>
      {react ? (
        <>
          <Step
            heading={t`1. Install it`}
            copyLabel={t`Copy the command`}
            code={installCommand(GIT_URL)}
          >
            {t`It is on no registry. Run this in your app, with the path of your clone of the repository.`}
          </Step>
          <Step
            heading={t`2. Render it`}
            copyLabel={t`Copy the code`}
            code={componentSource(settings, locale)}
          >
            {t`Save it as src/App.tsx in a Vite app, or as app/page.tsx in a Next app.`}
          </Step>
        </>
      ) : (
        <Step
          heading={t`Paste it into your HTML`}
          copyLabel={t`Copy the code`}
          code={elementSource(settings, locale, siteAddress())}
        >
          {t`There is nothing to install: the script comes from this site.`}{' '}
          {import.meta.env.DEV && t`Only the built site serves the script.`}
        </Step>
      )}
      <section>
        <a className="button" href={STORYBOOK} target="_blank" rel="noreferrer">
          <span>{t`See every part in Storybook`}</span>
        </a>
        {import.meta.env.DEV && (
          <p className="note">{t`Start it first, with npm run storybook.`}</p>
        )}
      </section>
    </Panel>
  );
}
