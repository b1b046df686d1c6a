import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import sirv from 'sirv';

export const DIST = resolve(process.env.SPINFALL_DIST ?? 'dist');

/** An HTTP status to answer with, 'cut' to drop the connection, or 'hang' never to answer. */
type Fault = number | 'cut' | 'hang';

export type Site = Awaited<ReturnType<typeof startSite>>;

/** A static host on loopback that a test can stop, redeploy and break. */
export async function startSite({ folder = DIST, path = '/games/spinfall/' } = {}) {
  const builds = new Map<string, ReturnType<typeof sirv>>();
  const pages = new Map<string, { body: string; type: string }>();
  const redirects = new Map<string, string>();
  const requests: string[] = [];
  let failing: { pattern: RegExp; fault: Fault } | null = null;

  function answer(request: IncomingMessage, response: ServerResponse) {
    const asked = request.url!.split('?')[0]!;
    requests.push(asked);
    if (failing?.pattern.test(asked)) {
      if (failing.fault === 'hang') return;
      return failing.fault === 'cut' ? response.destroy() : response.writeHead(failing.fault).end();
    }
    const location = redirects.get(asked);
    if (location) return response.writeHead(308, { location }).end();
    const page = pages.get(asked);
    if (page) return response.writeHead(200, { 'Content-Type': page.type }).end(page.body);

    const [deepest] = [...builds.keys()]
      .filter((at) => asked.startsWith(at))
      .sort((a, b) => b.length - a.length);
    if (!deepest) return response.writeHead(404).end();
    request.url = asked.slice(deepest.length - 1);
    builds.get(deepest)!(request, response);
  }

  function deploy(build: string, at = path) {
    if (!existsSync(join(build, 'index.html'))) throw new Error(`No build in ${build}.`);
    // In this mode sirv says "no-store", so the HTTP cache cannot stand in for the service worker.
    builds.set(at, sirv(build, { dev: true }));
  }

  deploy(folder);
  const server = createServer(answer);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;

  return {
    origin,
    url: origin + path,
    /** The path of every request so far. */
    requests,
    /** Replaces the build, or adds one at another path. */
    deploy,
    /** Fails the requests whose path matches, until called with null. */
    fail(pattern: RegExp | null, fault: Fault = 503) {
      failing = pattern && { pattern, fault };
    },
    redirect: (from: string, to: string) => void redirects.set(from, to),
    /** Serves one more file, such as another app's page, and returns its address. */
    addPage(at: string, body: string, type = 'text/html') {
      pages.set(at, { body, type });
      return origin + at;
    },
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
    /** Comes back on the same port. */
    async start() {
      await once(server.listen(port, '127.0.0.1'), 'listening');
    },
  };
}
