import { importGame, toBoard, type Board, type Refusal } from '@2048/core';
import { useEffect, useState, type ReactElement } from 'react';
import { hasFocus } from '../input/focus.js';
import { isInField } from '../input/host.js';
import { describeRefusal } from '../labels/fill.js';
import { editorLabels } from '../labels/parts.js';
import { Button, Notice } from '../view/controls.js';
import { useFrame, useLabels } from '../view/frame-context.js';
import { useLatest } from '../view/hooks.js';

interface PasteButtonProps {
  /** A refusal is shown until this changes. */
  board: Board;
  onPaste: (board: Board) => void;
}

/**
 * Reads a board from the clipboard, when pressed or when the player pastes anywhere in the root.
 * A refused text gives its draft, beside the cause.
 */
export function PasteButton({ board, onPaste }: PasteButtonProps): ReactElement {
  const { root, labels } = useFrame();
  const say = useLabels(editorLabels);
  const [refused, setRefused] = useState<{ board: string; refusal: Refusal }>();
  const [needsField, setNeedsField] = useState(false);

  const take = useLatest((text: string): void => {
    // The editor has no score, and under `total` scoring no caption can put one in doubt.
    const result = importGame(text, { seed: 0, rules: { scoring: 'total' } });
    const pasted = result.ok ? toBoard(result.game.state) : result.error.draft?.board;
    setRefused(result.ok ? undefined : { board: (pasted ?? board).join(), refusal: result.error });
    if (pasted) onPaste(pasted);
  });

  // On the document, since a paste is aimed at the selection and not at the button that has focus.
  useEffect(() => {
    const page = root.current?.ownerDocument;
    function onPasteEvent(event: ClipboardEvent): void {
      if (!hasFocus(root.current) || isInField(event) || !event.clipboardData) return;
      event.preventDefault();
      take.current(event.clipboardData.getData('text/plain'));
    }
    page?.addEventListener('paste', onPasteEvent);
    return () => page?.removeEventListener('paste', onPasteEvent);
  }, [root, take]);

  async function readClipboard(): Promise<void> {
    // A browser may refuse, or have no clipboard to offer. A field can always be pasted into.
    const text = await navigator.clipboard?.readText?.().catch(() => undefined);
    setNeedsField(text === undefined);
    if (text !== undefined) take.current(text);
  }

  return (
    <>
      <Button label={say('paste')} onPress={() => void readClipboard()} />
      {needsField && (
        <textarea
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the player has just asked to paste
          autoFocus
          className="g2048-notice g2048-field"
          aria-label={say('pasteHere')}
          placeholder={say('pasteHere')}
          value=""
          onChange={({ target }) => take.current(target.value)}
        />
      )}
      <Notice>{refused?.board === board.join() && describeRefusal(refused.refusal, labels)}</Notice>
    </>
  );
}
