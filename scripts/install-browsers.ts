// The tests install the browsers that they lack. CI does it ahead, while its other checks run.
import { chromiumOptions } from './chromium.js';
import { firefoxPath } from './firefox.js';

console.log(`Browsers: ${chromiumOptions().executablePath}, ${firefoxPath()}`);
