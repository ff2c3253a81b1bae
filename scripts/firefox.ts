import { existsSync } from 'node:fs';
import { launch, type Browser } from 'puppeteer-core';
import { canInstallDebianPackages, findOnPath, installDebianPackages } from './chromium.js';

const USUAL_PLACES = ['/Applications/Firefox.app/Contents/MacOS/firefox'];

/** Puppeteer's own profile turns off the rest of what Firefox would fetch. */
const QUIET_PREFERENCES = {
  'dom.push.connection.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.trr.mode': 5,
};

function findFirefox(): string | undefined {
  return findOnPath(['firefox', 'firefox-esr']) ?? USUAL_PLACES.find(existsSync);
}

/** Where Firefox is. Installs Debian's if the machine has none. */
export function firefoxPath(): string {
  if (!findFirefox() && canInstallDebianPackages()) installDebianPackages(['firefox-esr']);
  const path = findFirefox();
  if (!path) throw new Error('These tests need Firefox. Install it, on the PATH.');
  return path;
}

export function launchFirefox(): Promise<Browser> {
  return launch({
    browser: 'firefox',
    executablePath: firefoxPath(),
    extraPrefsFirefox: QUIET_PREFERENCES,
  });
}
