import { once } from 'node:events';
import { realpathSync, statSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join, sep } from 'node:path';
import { constants } from 'node:zlib';
import compression from 'compression';
import sirv from 'sirv';
import type { ServeOptions } from './options.ts';

type Middleware = (...args: [...Parameters<RequestListener>, next: () => void]) => void;

/** At the default quality the main script is an eighth larger, and costs a phone a round trip more. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** An asset's name holds its hash. Every other name is reused by the next release. */
function cacheControl(file: string): string {
  return file.startsWith('/assets/') ? 'public, max-age=31536000, immutable' : 'no-cache';
}

/** The visible file inside `root` that an address names. A link that leads out counts as none. */
function findFile(root: string, address: string): string | undefined {
  try {
    const path = decodeURI(address.replace(/\?.*/, ''));
    const file = path === '/' ? '/index.html' : path;
    const real = realpathSync(join(root, file));
    const isOurs = real.startsWith(root + sep) && !/[/\\]\./.test(file);
    return isOurs && statSync(real).isFile() ? file : undefined;
  } catch {
    return undefined;
  }
}

function serveFolder(folder: string): RequestListener {
  const root = realpathSync(folder);
  // Its types ask for Express, but it uses only what Node provides.
  const compress = compression({ brotli: BROTLI }) as Middleware;
  // `dev` looks at the disk for each request, so a new build is served without a restart.
  const send = sirv(root, { dev: true, etag: true, extensions: [] });

  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    }
    const file = findFile(root, request.url ?? '/');
    if (!file) return response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');

    request.url = encodeURI(file);
    // No file here needs ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    response.setHeader('Cache-Control', cacheControl(file));
    response.setHeader('X-Content-Type-Options', 'nosniff');
    compress(request, response, () => send(request, response));
  };
}

function createServerFor(listener: RequestListener, { tls }: ServeOptions): Server {
  if (!tls) return createServer(listener);
  try {
    return createSecureServer(tls, listener);
  } catch (error) {
    throw new Error(`--cert and --key are not a usable pair: ${(error as Error).message}`);
  }
}

function listenFault(error: NodeJS.ErrnoException, { host, port }: ServeOptions): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is busy. Choose another with --port.`;
    case 'EACCES':
      return `Port ${port} needs more rights. Choose a higher one with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
      return `--host ${host} is not an address of this machine.`;
    default:
      return error.message;
  }
}

export async function startServer(
  folder: string,
  options: ServeOptions,
): Promise<{ server: Server; bound: AddressInfo }> {
  const server = createServerFor(serveFolder(folder), options);
  await once(server.listen(options.port, options.host), 'listening').catch((error) => {
    throw new Error(listenFault(error, options));
  });
  return { server, bound: server.address() as AddressInfo };
}
