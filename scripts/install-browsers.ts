// The tests install the browsers that they lack. CI does it ahead, while its other checks run.
import { chromiumOptions } from './chromium.js';
import { firefoxPath } from './firefox.js';
import { webKitDriverPath } from './webkit.js';

console.log(
  `Browsers: ${chromiumOptions().executablePath}, ${firefoxPath()}, ${webKitDriverPath()}`,
);
