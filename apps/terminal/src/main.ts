import { errorCodeOf } from './files.js';
import { holdTerminal, keyPresses, pipedLines } from './keyboard.js';
import { readOptions, UsageError, type Options } from './options.js';
import { press } from './press.js';
import { show } from './screen.js';
import { OPENING } from './session.js';
import { draw } from './view.js';
import { chinese } from './words/chinese.js';
import { english, type Words } from './words/english.js';

/** Chinese where the locale is, and English elsewhere. Windows sets none of the variables. */
function wordsFor({ LC_ALL, LC_MESSAGES, LANG }: NodeJS.ProcessEnv): Words {
  const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
  return /^zh(?![a-z])/i.test(locale) ? chinese : english;
}

async function run(options: Options, words: Words): Promise<void> {
  let session = OPENING;
  const redraw = (): void => show((canvas) => draw(session, canvas, words));

  if (process.stdin.isTTY) holdTerminal(redraw);
  redraw();
  for await (const key of process.stdin.isTTY ? keyPresses() : pipedLines()) {
    session = await press(session, key, options, words);
    if (session.screen === 'closed') break;
    redraw();
  }
  // An input that stays open would keep the program alive, but the output must drain first.
  process.stdout.write('', () => process.exit());
}

// A reader such as `head` may leave early. The commands still run, since one may be a save.
process.stdout.on('error', (error) => {
  if (!['EPIPE', 'EIO'].includes(errorCodeOf(error))) throw error;
});

const words = wordsFor(process.env);
try {
  const options = readOptions(process.argv.slice(2), words);
  if (options.help) console.log(words.usage);
  else await run(options, words);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`${error.message}\n\n${words.usage}`);
  process.exitCode = 2;
}
