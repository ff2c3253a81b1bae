import { reduce } from '@2048/core';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { CopyButton } from '../controls/CopyButton.js';
import { downloadGame } from '../files/download.js';
import { useWords } from '../language/words.js';
import { siteAddress } from '../navigation/address.js';
import { Panel } from '../navigation/Panel.js';
import type { Table } from '../play/table.js';
import { challengeFragment, replayFragment } from './links.js';
import { useAnswer } from '../navigation/use-answer.js';
import { words } from './words.js';

function LinkField({
  name,
  copy,
  fragment,
}: Record<'name' | 'copy' | 'fragment', string>): ReactElement {
  const link = `${siteAddress()}#${fragment}`;
  return (
    <>
      <input
        className="field"
        readOnly
        aria-label={name}
        value={link}
        onFocus={({ target }) => target.select()}
      />
      <CopyButton look="primary" text={link}>
        {copy}
      </CopyButton>
    </>
  );
}

export default function SharePanel({ mode, store }: Table): ReactElement | null {
  const say = useWords(words);
  // The game as it was on opening, so that autoplay cannot change the links. A replay goes whole.
  const [game] = useState(() => {
    const shown = store.getState().game;
    return mode === 'replay' ? reduce(shown, { type: 'seek', to: shown.length }) : shown;
  });
  const challenge = useAnswer(challengeFragment, game);
  const replay = useAnswer(replayFragment, game);
  if (challenge === undefined || replay === undefined) return null;

  return (
    <Panel title={say.title}>
      <section>
        <h3>{say.challenge}</h3>
        <p className="note">{challenge ? say.aboutChallenge : say.noChallenge}</p>
        {challenge && (
          <LinkField name={say.challengeLink} copy={say.copyChallenge} fragment={challenge} />
        )}
      </section>
      <section>
        <h3>{say.replay}</h3>
        <p className="note">{replay ? say.aboutReplay : say.tooLong}</p>
        {replay ? (
          <LinkField name={say.replayLink} copy={say.copyReplay} fragment={replay} />
        ) : (
          <Button look="primary" icon="save" onClick={() => downloadGame(game)}>
            {say.save}
          </Button>
        )}
      </section>
    </Panel>
  );
}
