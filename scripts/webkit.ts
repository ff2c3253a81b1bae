// WebKitGTK, which is Safari's engine. Playwright cannot drive it, so this speaks WebDriver.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { canInstallDebianPackages, findOnPath, installDebianPackages } from './chromium.js';

const PROGRAMS = ['WebKitWebDriver', 'xvfb-run', 'xauth', 'dbus-launch', 'xdotool'];
const PACKAGES = ['webkit2gtk-driver', 'xvfb', 'xauth', 'dbus-x11', 'xdotool'];
const START_MS = 60_000;

export interface WebKit {
  goto(url: string): Promise<void>;
  /** Runs a function in the page. It can use nothing from outside but its argument. */
  evaluate<Result, Argument = undefined>(
    run: (argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  /** Presses keys one after another, with no pause. Each is a character of WebDriver's table. */
  press(keys: readonly string[]): Promise<void>;
  /** Presses the browser's own shortcuts, such as `ctrl+plus`, which WebDriver cannot reach. */
  shortcuts(...keys: string[]): void;
  close(): Promise<void>;
}

/** Where WebKit's driver is. Installs Debian's, with a screen for it, if the machine has none. */
export function webKitDriverPath(): string {
  const complete = (): boolean => PROGRAMS.every((name) => findOnPath([name]));
  if (!complete() && canInstallDebianPackages()) installDebianPackages(PACKAGES);
  const path = complete() && findOnPath(['WebKitWebDriver']);
  if (!path)
    throw new Error(`These tests need WebKitGTK. On Linux, install ${PACKAGES.join(' ')}.`);
  return path;
}

/** The driver cannot pick a port and say which. */
async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = server.address();
  await once(server.close(), 'close');
  if (!address || typeof address === 'string') throw new Error('There is no free port');
  return address.port;
}

async function post<Value>(url: string, body: object): Promise<Value> {
  const response = await fetch(url, { method: 'POST', body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
  return value;
}

async function startSession(driver: string): Promise<string> {
  const isUp = (): Promise<boolean> => fetch(`${driver}/status`).then(Boolean, () => false);
  for (const began = Date.now(); !(await isUp()); await sleep(100)) {
    if (Date.now() - began > START_MS) throw new Error("WebKit's driver did not start");
  }
  const { sessionId } = await post<{ sessionId: string }>(`${driver}/session`, {
    capabilities: {},
  });
  return `${driver}/session/${sessionId}`;
}

export async function launchWebKit(): Promise<WebKit> {
  const port = await freePort();
  const driver = [webKitDriverPath(), '--host=127.0.0.1', `--port=${port}`];
  const tellScreen = ['sh', '-c', 'echo "$DISPLAY $XAUTHORITY"; exec "$@" >/dev/null', 'sh'];
  // A group of its own, so that the screen, the driver and the browser all end together.
  const group = spawn('xvfb-run', ['--auto-servernum', ...tellScreen, ...driver], {
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let screen = '';
  group.stdout.once('data', (text) => (screen = String(text).trim()));
  const exited = once(group, 'exit');
  async function close(): Promise<void> {
    if (group.pid && group.exitCode === null) process.kill(-group.pid);
    await exited;
  }

  const session = await startSession(`http://127.0.0.1:${port}`).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return {
    goto: (url) => post(`${session}/url`, { url }),
    evaluate: (run, argument) =>
      post(`${session}/execute/sync`, {
        script: `return (${run.toString()})(...arguments)`,
        args: [argument],
      }),
    press(keys) {
      const actions = keys.flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return post(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    shortcuts(...keys) {
      const [DISPLAY, XAUTHORITY] = screen.split(' ');
      // With no window manager, keys go to the window under the pointer.
      execFileSync('xdotool', ['mousemove', '700', '500', 'click', '1', 'key', ...keys], {
        env: { ...process.env, DISPLAY, XAUTHORITY },
      });
    },
    close,
  };
}
