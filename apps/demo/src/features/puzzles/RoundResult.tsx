import { useLingui } from '@lingui/react/macro';
import type { ReactElement } from 'react';
import { LESSON_IDS, LESSON_TITLES, lessonFragment } from '../../games/lessons.js';
import { Heading } from '../../screen/exercise/Heading.js';
import { MainButton } from '../../screen/exercise/Exercise.js';
import { Thumbnail } from '../../screen/exercise/Thumbnail.js';
import { Button } from '../../ui/controls/Button.js';
import { Icon } from '../../ui/controls/Icon.js';
import { visit } from '../../ui/navigation/place.js';
import type { DealtPuzzle } from './progress.js';
import './puzzles.css';

interface RoundResultProps {
  round: readonly DealtPuzzle[];
  results: readonly boolean[];
  onAnother: () => void;
}

export function RoundResult({ round, results, onAnother }: RoundResultProps): ReactElement {
  const { t } = useLingui();
  const missed = round.filter((_, at) => !results[at]);
  const [solved, total] = [round.length - missed.length, round.length];
  const lessons = LESSON_IDS.filter((id) => missed.some(({ original }) => original.lesson === id));

  return (
    <div className="contents round-result">
      <Heading title={t`Puzzles`} />
      <h2 id="round-score">{t`Solved: ${solved} of ${total}`}</h2>
      <div className="round-boards">
        {round.map(({ turned }, at) => (
          <div key={at} data-tone={results[at] ? 'right' : 'wrong'}>
            <Thumbnail board={turned.board} />
            <Icon name={results[at] ? 'check' : 'close'} />
          </div>
        ))}
      </div>
      <p>
        {missed.length > 0
          ? t`What you missed comes back another day, turned or mirrored.`
          : t`Review a game, and its turning points become puzzles here.`}
      </p>
      <MainButton ready aria-describedby="round-score" onClick={onAnother}>
        {t`Next round`}
      </MainButton>
      {lessons.length > 0 && (
        <div className="row">
          <h3 className="caption">{t`Lessons`}</h3>
          {lessons.map((id) => (
            <Button key={id} onClick={() => visit(lessonFragment(id))}>
              {t(LESSON_TITLES[id])}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
