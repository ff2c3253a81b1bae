import { play, type Match } from './play.js';

process.on('message', (match: Match) => process.send?.(play(match)));
