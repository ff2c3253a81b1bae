import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from 'playwright';

/** The headless shell comes first, since it opens a page in a third of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/snap/bin/chromium',
  '/opt/google/chrome/chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Google\\Chrome\\Application\\chrome.exe',
];

const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export function findOnPath(names: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function canInstallDebianPackages(): boolean {
  return process.getuid?.() === 0 && existsSync('/etc/debian_version');
}

export function installDebianPackages(names: readonly string[]): void {
  console.log(`Installing Debian's ${names.join(', ')}, which the tests need.`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  for (const command of [['update'], ['install', '--yes', '--no-install-recommends', ...names]]) {
    execFileSync('apt-get', ['-qq', ...command], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

function findChromium(): string | undefined {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  return (
    chosen || (findOnPath(NAMES) ?? [...USUAL_PLACES, chromium.executablePath()].find(existsSync))
  );
}

function installChromium(): void {
  if (canInstallDebianPackages()) {
    installDebianPackages(['chromium-headless-shell']);
  } else {
    console.log("No Chromium found. Downloading Playwright's.");
    const cli = join(import.meta.dirname, '../node_modules/playwright/cli.js');
    execFileSync(process.execPath, [cli, 'install', '--no-shell', 'chromium'], {
      stdio: 'inherit',
    });
  }
  if (!findChromium())
    throw new Error('Chromium could not be installed. Set CHROME_PATH to a copy of it.');
}

/** How Playwright starts Chromium here, if the machine has one. */
export function foundChromiumOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: QUIET_FLAGS };
}

/** The same, after installing one if the machine has none. */
export function chromiumOptions(): LaunchOptions {
  if (!findChromium()) installChromium();
  return foundChromiumOptions();
}
