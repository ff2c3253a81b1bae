import type { ReactElement, ReactNode } from 'react';
import { CopyButton } from '../controls/CopyButton.js';
import type { Language } from '../language/language.js';
import { bilingual, useWords } from '../language/words.js';
import { Panel } from '../navigation/Panel.js';
import { useSettings } from '../settings/store.js';
import './embed.css';
import { componentSource, installCommand } from './snippets.js';

const GIT_URL: string = import.meta.env.VITE_GIT_URL ?? '';
const STORYBOOK = import.meta.env.DEV ? 'http://localhost:6006/' : './storybook/';

const words = bilingual(
  {
    title: 'Embed',
    intro: 'This game is a React component. Two steps put it on your own site.',
    install: '1. Install it',
    fromClone: 'It is on no registry. Put in the path or address of your clone of the repository.',
    render: '2. Render it',
    asSet: 'This follows your settings.',
    copy: 'Copy',
    copyCommand: 'Copy the command',
    copyCode: 'Copy the code',
    storybook: 'See every part in Storybook',
    startStorybook: 'Start it first, with npm run storybook.',
  },
  {
    title: '嵌入网页',
    intro: '这个游戏是一个 React 组件，两步就能放进你的网站。',
    install: '1. 安装',
    fromClone: '它没有发布到软件包仓库。请填入你克隆的代码仓库的路径或地址。',
    render: '2. 渲染',
    asSet: '代码与你当前的设置一致。',
    copy: '复制',
    copyCommand: '复制命令',
    copyCode: '复制代码',
    storybook: '在 Storybook 中查看所有部件',
    startStorybook: '请先运行 npm run storybook。',
  },
);

interface StepProps {
  heading: string;
  copyLabel: string;
  code: string;
  children: ReactNode;
}

function Step({ heading, copyLabel, code, children }: StepProps): ReactElement {
  const say = useWords(words);
  return (
    <section className="step">
      <div className="row">
        <h3>{heading}</h3>
        <CopyButton look="quiet" label={copyLabel} text={code}>
          {say.copy}
        </CopyButton>
      </div>
      <pre className="field">{code}</pre>
      {children && <p className="note">{children}</p>}
    </section>
  );
}

export default function EmbedPanel(): ReactElement {
  const say = useWords(words);
  const source = componentSource(useSettings(), useWords<Language>({ en: 'en', zh: 'zh' }));
  return (
    <Panel title={say.title}>
      <p>{say.intro}</p>
      <Step heading={say.install} copyLabel={say.copyCommand} code={installCommand(GIT_URL)}>
        {!GIT_URL && say.fromClone}
      </Step>
      <Step heading={say.render} copyLabel={say.copyCode} code={source}>
        {say.asSet}
      </Step>
      <section>
        <a className="button primary" href={STORYBOOK} target="_blank" rel="noreferrer">
          <span>{say.storybook}</span>
        </a>
        {import.meta.env.DEV && <p className="note">{say.startStorybook}</p>}
      </section>
    </Panel>
  );
}
