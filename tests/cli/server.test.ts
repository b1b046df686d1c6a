import { once } from 'node:events';
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type RequestOptions } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliCompress, brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../src/cli/server.ts';
import { folderWith, link } from './folders.ts';

vi.mock('node:zlib', async (original) => {
  const zlib = await original();
  return { ...zlib, brotliCompress: vi.fn(zlib.brotliCompress) };
});

const SCRIPT = 'play();'.repeat(500);
const host = '127.0.0.1';

async function serve() {
  const parent = folderWith({
    'site/index.html': 'page',
    'site/service-worker.js': 'worker',
    'site/manifest.webmanifest': '{}',
    'site/assets/a-1.js': SCRIPT,
    'site/.hidden': 'private',
    'site-notes/notes.txt': 'private',
  });
  link(join(parent, 'site-notes'), join(parent, 'site/link'));
  const { server, bound } = await startServer(join(parent, 'site'), { host, port: 0 });
  onTestFinished(() => void server.close());

  // Unlike fetch, this sends the path as it is written.
  async function get(path: string, options: RequestOptions = {}) {
    const sent = request({ host, port: bound.port, path, agent: false, ...options }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  return { get, port: bound.port, site: join(parent, 'site') };
}

test.each([
  ['/', 'text/html;charset=utf-8', 'no-cache'],
  ['/?from=home', 'text/html;charset=utf-8', 'no-cache'],
  ['/service-worker.js', 'text/javascript', 'no-cache'],
  ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
  ['/assets/a-1.js', 'text/javascript', 'public, max-age=31536000, immutable'],
])('%s is served as %s with "%s"', async (path, type, caching) => {
  const { get } = await serve();
  expect(await get(path)).toMatchObject({
    status: 200,
    headers: { 'content-type': type, 'cache-control': caching },
  });
});

test('text is compressed for a client that accepts it', async () => {
  const { get } = await serve();
  const { body } = await get('/assets/a-1.js', { headers: { 'Accept-Encoding': 'gzip' } });
  expect(gunzipSync(body).toString()).toBe(SCRIPT);
});

test('a file is compressed once, and again when it changes', async () => {
  const { get, site } = await serve();
  const headers = { 'Accept-Encoding': 'gzip, deflate, br' };
  const text = async () =>
    `${brotliDecompressSync((await get('/assets/a-1.js', { headers })).body)}`;
  vi.mocked(brotliCompress).mockClear();
  expect(await Promise.all([text(), text(), text()])).toEqual([SCRIPT, SCRIPT, SCRIPT]);
  expect(brotliCompress).toHaveBeenCalledOnce();
  writeFileSync(join(site, 'assets/a-1.js'), 'next();');
  expect(await text()).toBe('next();');
});

test.runIf(existsSync('/dev/fd'))('a cancelled download leaves no file open', async () => {
  const { port, site } = await serve();
  writeFileSync(join(site, 'large.png'), Buffer.alloc(20_000_000));
  const openFiles = () => readdirSync('/dev/fd').length;
  const before = openFiles();
  for (let count = 0; count < 30; count++) {
    const sent = request({ host, port, path: '/large.png', agent: false }).end();
    const [response] = await once(sent, 'response');
    response.destroy();
  }
  await expect.poll(openFiles, { timeout: 10_000 }).toBeLessThan(before + 10);
});

test('an unchanged file is not sent again', async () => {
  const { get } = await serve();
  const { etag } = (await get('/')).headers;
  expect((await get('/', { headers: { 'If-None-Match': etag } })).status).toBe(304);
});

test.each([
  '/../site-notes/notes.txt',
  '/%2e%2e/site-notes/notes.txt',
  '/..%2fsite-notes/notes.txt',
  '/link/notes.txt',
  '/.hidden',
  '/assets/',
  '/assets/gone.js',
  '/%',
  '/%00',
])('%s is not found, and that answer is not cached', async (path) => {
  const { get } = await serve();
  const { status, headers } = await get(path);
  expect([status, headers['cache-control']]).toEqual([404, undefined]);
});

test('a backward range gets the whole file, and a POST is refused', async () => {
  const { get } = await serve();
  expect((await get('/', { headers: { Range: 'bytes=3-1' } })).body.toString()).toBe('page');
  expect((await get('/', { method: 'POST' })).status).toBe(405);
});

test('a busy port is named', async () => {
  const { port } = await serve();
  await expect(startServer(folderWith(), { host, port })).rejects.toThrow(`Port ${port} is busy`);
});

test('a broken certificate is named', async () => {
  const pem = Buffer.from('-----BEGIN nonsense');
  const started = startServer(folderWith(), { host, port: 0, tls: { cert: pem, key: pem } });
  await expect(started).rejects.toThrow('--cert and --key are not a usable pair');
});
