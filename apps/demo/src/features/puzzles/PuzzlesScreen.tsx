import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Heading } from '../../screen/exercise/Heading.js';
import { useAnswer } from '../../ui/navigation/waiting.js';
import { dealRound, keepResult } from './progress.js';
// An ordinary import would add these styles to the first screen's sheet.
import styles from './puzzles.css?inline';
import { PuzzleView } from './PuzzleView.js';
import { RoundResult } from './RoundResult.js';

function Round({ onAnother }: { onAnother: () => void }): ReactElement | null {
  const { t } = useLingui();
  const round = useAnswer(dealRound, undefined);
  /** Whether each puzzle so far was solved. */
  const [results, setResults] = useState<readonly boolean[]>([]);
  const [index, setIndex] = useState(0);
  if (!round) return null;
  const set = round[index];
  if (!set) return <RoundResult round={round} results={results} onAnother={onAnother} />;

  const toneOf = (at: number): string => (at in results ? (results[at] ? 'right' : 'wrong') : '');
  const heading = (
    <Heading title={t`Puzzles`}>
      <p className="pips">
        {round.map((_, at) => (
          <span key={at} aria-current={at === index ? 'step' : undefined}>
            <span className="pip" data-tone={toneOf(at)} />
          </span>
        ))}
        <span className="spoken">{t`Puzzle ${{ number: index + 1 }} of ${{ total: round.length }}`}</span>
      </p>
    </Heading>
  );

  return (
    <PuzzleView
      key={index}
      heading={heading}
      set={set}
      onJudged={(solved) => {
        setResults([...results.slice(0, index), solved]);
        void keepResult(set, solved);
      }}
      onNext={() => setIndex(index + 1)}
    />
  );
}

/** Rounds of five puzzles, one after another. */
export default function PuzzlesScreen(): ReactElement {
  const [rounds, setRounds] = useState(0);
  return (
    <>
      <style href="puzzles" precedence="screen-part">
        {styles}
      </style>
      <Round key={rounds} onAnother={() => setRounds(rounds + 1)} />
    </>
  );
}
