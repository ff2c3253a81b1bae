import { BoardView, createGame, reduce, type Direction } from '@2048/react';
import { useState, type ReactElement } from 'react';
import { Button } from '../controls/Button.js';
import { useWords } from '../language/words.js';
import { Panel } from '../navigation/Panel.js';
import { useView } from '../play/use-view.js';
import './help.css';
import { words } from './words.js';

const before = createGame({
  seed: 'example',
  board: [
    [2, 0, 2, 8],
    [0, 16, 16, 0],
  ],
});
const direction: Direction = 'left';
const after = reduce(before, { type: 'move', direction });

export default function HelpPanel(): ReactElement {
  const say = useWords(words);
  const [moved, setMoved] = useState(false);
  const { state } = moved ? after : before;

  return (
    <Panel title={say.title}>
      <div className="example">
        <BoardView {...useView(state.rules)} state={state} />
        <Button icon={moved ? 'undo' : 'back'} onClick={() => setMoved(!moved)}>
          {moved ? say.again : say.slide}
        </Button>
      </div>
      {say.topics.map(([heading, text]) => (
        <section key={heading} className="topic">
          <h3>{heading}</h3>
          <p className="note">{text}</p>
        </section>
      ))}
    </Panel>
  );
}
