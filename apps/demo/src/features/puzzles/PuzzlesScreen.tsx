import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Heading } from '../../screen/exercise/Heading.js';
import { Pips } from '../../ui/controls/Pips.js';
import { useAnswer } from '../../ui/navigation/waiting.js';
import { dealRound, keepResult } from './progress.js';
import { PuzzleView } from './PuzzleView.js';
import { RoundResult } from './RoundResult.js';

function Round({ onAnother }: { onAnother: () => void }): ReactElement | null {
  const { t } = useLingui();
  const round = useAnswer(dealRound, undefined);
  /** Whether each puzzle so far was solved. */
  const [results, setResults] = useState<readonly boolean[]>([]);
  const [index, setIndex] = useState(0);
  if (!round) return null;
  const dealt = round[index];
  if (!dealt) return <RoundResult round={round} results={results} onAnother={onAnother} />;

  const heading = (
    <Heading title={t`Puzzles`}>
      <Pips
        results={round.map((_, at) => results[at])}
        current={index}
        spoken={t`Puzzle ${{ number: index + 1 }} of ${{ total: round.length }}`}
      />
    </Heading>
  );

  return (
    <PuzzleView
      key={index}
      heading={heading}
      dealt={dealt}
      onJudged={(solved) => {
        setResults([...results.slice(0, index), solved]);
        void keepResult(dealt, solved);
      }}
      onNext={() => setIndex(index + 1)}
    />
  );
}

/** Rounds of five puzzles, one after another. */
export default function PuzzlesScreen(): ReactElement {
  const [rounds, setRounds] = useState(0);
  return <Round key={rounds} onAnother={() => setRounds(rounds + 1)} />;
}
