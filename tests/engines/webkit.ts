import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { findOnPath } from '../../scripts/chromium.ts';
import { until } from '../browser/harness/until.ts';
import type { Driver } from './driver.ts';

/** WebDriver's characters for keys. A letter stands for itself. */
const KEYS = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Space: '\uE00D',
};

async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, '127.0.0.1'), 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** WebKitGTK on a virtual screen, over plain WebDriver. */
export async function driveWebKit(): Promise<Driver> {
  if (!findOnPath('WebKitWebDriver') || !findOnPath('xvfb-run')) {
    throw new Error('No WebKitGTK found. On Debian, install webkit2gtk-driver, xvfb and xauth.');
  }
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    stdio: 'ignore',
    detached: true,
  });
  // It leads a group of its own, with the screen and the browser in it.
  const stop = () => process.kill(-server.pid!);

  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  const { sessionId, capabilities } = await until('WebKit’s driver', () => send('/status'))
    .then(() => send('/session', { capabilities: {} }))
    .catch((error) => {
      stop();
      throw error;
    });
  const command = (path: string, body?: object, method?: string) =>
    send(`/session/${sessionId}${path}`, body, method);

  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    go: (url) => command('/url', { url }),
    reload: () => command('/refresh', {}),
    evaluate: (expression) =>
      command('/execute/sync', { script: `return (${expression})`, args: [] }),
    async click(value) {
      const [id] = Object.values(await command('/element', { using: 'css selector', value }));
      await command(`/element/${id}/click`, {});
    },
    press(codes) {
      const actions = codes.flatMap((code) =>
        ['keyDown', 'keyUp'].map((type) => ({
          type,
          value: KEYS[code] ?? code.at(-1)!.toLowerCase(),
        })),
      );
      return command('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
    close: () => command('', undefined, 'DELETE').finally(stop),
  };
}
