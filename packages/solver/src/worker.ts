// Nothing that this file loads imports another package, so a dev server has nothing to resolve.
import type { Question } from './question.js';
import { deepen } from './search/deepen.js';

addEventListener('message', ({ data }: MessageEvent<Question>) => postMessage(deepen(data)));
