import { saveOf, type GameRecord } from '../records/record.js';
import type { GameStore } from '../state.js';
import { onPageEvents } from '../storage/schedule.js';
import { within } from '../within.js';
import { createAgreement } from './agreement.js';
import { readBackendText, writeBackendText, type Held } from './backend-text.js';
import { signIn } from './sign-in.js';
import { decide, isChosen } from './three-way.js';

const LONGEST_RETRY_MS = 60_000;

/** Where a host keeps one user's game. A promise that rejects or hangs is tried again. */
export interface Backend {
  /** The id of the signed-in user. Their games never reach another user. */
  user: string;
  /** The text that `save` was last given, or null if there is none. */
  load(options: { user: string; signal: AbortSignal }): Promise<string | null>;
  /** `sequence` is above that of the text last loaded. Refuse one that is not above the one you hold. */
  save(
    text: string,
    options: { user: string; signal: AbortSignal; sequence: number },
  ): Promise<unknown>;
  /** Hears each failure. The game plays on. */
  onError?(error: Error): void;
  /** The least time between saves, and before the first retry. Default 2000. */
  throttleMs?: number;
  /** How long a load or a save may take. Default 10000. */
  timeoutMs?: number;
}

function failure(message: string): (cause: unknown) => never {
  return (cause) => {
    throw new Error(message, { cause });
  };
}

/**
 * Keeps a store's game in a backend, until the returned function is called, which also saves.
 * It loads before it saves, so a game in the backend is never overwritten unseen.
 */
export function syncGame(store: GameStore, backend: Backend): () => void {
  const { user, throttleMs = 2000, timeoutMs = 10_000 } = backend;
  if (typeof user !== 'string' || !user)
    throw new TypeError('syncGame needs a user: the id of whoever is signed in, as a string');
  const agreement = createAgreement(store, user);
  /** The save that the backend holds, or '' for none, and the one that is on its way there. */
  let held: string | undefined;
  let sent: string | undefined;
  let sequence = 0;
  let failures = 0;
  /** `resting` is the pause after an exchange. `halted` waits for the player's return. */
  let phase: 'idle' | 'busy' | 'resting' | 'halted' | 'stopped' = 'idle';
  /** The backend has been read during this run of play. */
  let isFresh = false;
  let again = false;
  let rest: ReturnType<typeof setTimeout> | undefined;

  const isSignedIn = (): boolean => phase !== 'stopped' && store.getState().user === user;
  const saveIn = (theirs?: Held): string => (theirs ? saveOf(theirs.record.game) : '');
  const report = (error: Error): void => backend.onError?.(error);

  function isUnsent(record: GameRecord): boolean {
    return record.user === user && isChosen(record) && saveOf(record.game) !== (sent ?? held);
  }

  async function load(): Promise<Held | Error | undefined> {
    const text = await within(timeoutMs, (options) => backend.load({ ...options, user })).catch(
      failure('The game could not be loaded.'),
    );
    return text ? readBackendText(text, user) : undefined;
  }

  async function save(record: GameRecord): Promise<void> {
    const options = { user, sequence: ++sequence };
    const text = writeBackendText(record, sequence, store.asked());
    const isLatest = (): boolean => options.sequence === sequence;
    sent = saveOf(record.game);
    await within(timeoutMs, ({ signal }) => backend.save(text, { ...options, signal }))
      .catch(failure('The game could not be saved.'))
      .finally(() => isLatest() && (sent = undefined));
    if (!isLatest()) return;
    held = saveOf(record.game);
    agreement.write(record);
  }

  function takeIn(theirs: Held): void {
    const { record: ours, receive, forget } = store.getState();
    const { goesOn, other } = decide(ours, theirs, agreement.read(), store.asked());
    if (goesOn === 'theirs' || other !== 'dropped')
      receive(theirs.record, { play: goesOn === 'theirs', conflict: other === 'told' });
    if (goesOn === 'theirs' && other === 'dropped') forget(ours);
    const { record } = store.getState();
    if (saveOf(record.game) === saveIn(theirs)) agreement.write(record);
  }

  /** Loads, settles which game goes on, and saves if that is ours. */
  async function exchange(): Promise<void> {
    clearTimeout(rest);
    [phase, again] = ['busy', false];
    try {
      const theirs = await load();
      if (!isSignedIn()) return;
      if (theirs instanceof Error) {
        [phase, isFresh, held] = ['halted', false, undefined];
        return report(theirs);
      }
      [held, isFresh] = [saveIn(theirs), true];
      sequence = Math.max(sequence, theirs?.sequence ?? 0);
      // A guest's game may have come onto the board since, from another tab or by Bring back.
      signIn(store, user, agreement.read()?.id);
      if (theirs) takeIn(theirs);
      again = false;
      if (isUnsent(store.getState().record)) await save(store.getState().record);
      failures = 0;
    } catch (error) {
      [isFresh, again] = [false, true];
      failures++;
      if (error instanceof Error) report(error);
    }
    if (!isSignedIn()) return;
    phase = 'resting';
    const restMs = failures
      ? Math.min(throttleMs * 2 ** (failures - 1), LONGEST_RETRY_MS)
      : throttleMs;
    rest = setTimeout(() => {
      if (again) void exchange();
      else [phase, isFresh] = ['idle', false];
    }, restMs);
  }

  function onPageEvent({ type }: Event): void {
    const { record } = store.getState();
    if (type === 'pagehide' || document.hidden) {
      // A page that is closing cannot wait for a load, or for a save under way.
      if (isFresh && isUnsent(record)) save(record).catch(report);
      isFresh = false;
    } else if (phase === 'busy') again = true;
    else void exchange();
  }

  /** At sign-out the backend may answer for the next user already, so it must look as it was left. */
  async function saveLast(record: GameRecord): Promise<void> {
    const expected = [held, sent];
    const theirs = await load();
    if (!(theirs instanceof Error) && expected.includes(saveIn(theirs))) await save(record);
  }

  signIn(store, user, agreement.read()?.id);
  const stopListening = store.getState().listen(({ remote }) => {
    if (remote) return;
    if (phase === 'idle') void exchange();
    else again = true;
  });
  const stopWatching = onPageEvents(['pagehide', 'focus', 'online'], onPageEvent);
  void exchange();

  return () => {
    if (phase === 'stopped') return;
    const { record, configure } = store.getState();
    if (isSignedIn()) configure({ user: undefined });
    phase = 'stopped';
    stopListening();
    stopWatching();
    clearTimeout(rest);
    if (held !== undefined && isUnsent(record)) saveLast(record).catch(report);
  };
}
