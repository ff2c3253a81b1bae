// Nothing that this file loads imports another package, so a dev server has nothing to resolve.
import { doJob, type Job } from './job.js';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(doJob(data)));
