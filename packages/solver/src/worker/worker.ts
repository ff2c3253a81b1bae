import { doJob, type Job } from './job.js';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(doJob(data)));
