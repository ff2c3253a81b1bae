import { useLingui } from '@lingui/react/macro';
import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from '../../shared/controls/CopyButton.js';
import { useLanguage } from '../../shared/language/language.js';
import { Panel } from '../../shared/navigation/Panel.js';
import { useSettings } from '../../shared/settings.js';
import './embed.css';
import { componentSource, installCommand } from './snippets.js';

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
      <div className="row">
        <h3>{heading}</h3>
        <CopyButton look="quiet" label={copyLabel} text={code}>
          {t`Copy`}
        </CopyButton>
      </div>
      <pre className="field">{code}</pre>
      {children && <p className="note">{children}</p>}
    </section>
  );
}

export default function EmbedPanel(): ReactElement {
  const { t } = useLingui();
  const source = componentSource(useSettings(), useLanguage().language);
  return (
    <Panel title={t`Embed`}>
      <p>{t`This game is a React component. Two steps put it on your own site.`}</p>
      <Step
        heading={t`1. Install it`}
        copyLabel={t`Copy the command`}
        code={installCommand(GIT_URL)}
      >
        {!GIT_URL &&
          t`It is on no registry. Put in the path or address of your clone of the repository.`}
      </Step>
      <Step heading={t`2. Render it`} copyLabel={t`Copy the code`} code={source}>
        {t`This follows your settings.`}
      </Step>
      <section>
        <a className="button primary" href={STORYBOOK} target="_blank" rel="noreferrer">
          <span>{t`See every part in Storybook`}</span>
        </a>
        {import.meta.env.DEV && (
          <p className="note">{t`Start it first, with npm run storybook.`}</p>
        )}
      </section>
    </Panel>
  );
}
