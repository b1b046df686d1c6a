import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { openPhone } from '../browser/harness/phone.ts';
import type { Site } from '../browser/harness/site.ts';
import type { Figure } from './figure.ts';

/** Chrome's Slow 3G. Its own throttle leaves out the service worker, so a proxy stands in. */
const LATENCY_MS = 2000;
const BYTES_PER_MS = 50;
const PACKET_BYTES = 1400;
const TARGET_S = 30;

/** A slow way to `origin` over HTTP/1.1, with gzip, and the caching that the manual asks for. */
async function startSlowProxy(origin: string) {
  const sent = { requests: 0, bytes: 0 };
  let freeAt = 0;

  const server = createServer(async (request, response) => {
    const [answer] = await Promise.all([fetch(origin + request.url), sleep(LATENCY_MS)]);
    const body = gzipSync(await answer.arrayBuffer());
    sent.requests += 1;
    sent.bytes += body.length;
    response.writeHead(answer.status, {
      'Content-Type': answer.headers.get('Content-Type') ?? 'text/plain',
      'Content-Encoding': 'gzip',
      'Cache-Control': request.url!.includes('/assets/') ? 'max-age=31536000' : 'no-cache',
    });
    for (let at = 0; at < body.length; at += PACKET_BYTES) {
      const packet = body.subarray(at, at + PACKET_BYTES);
      // All responses share one line.
      freeAt = Math.max(freeAt, performance.now()) + packet.length / BYTES_PER_MS;
      await sleep(freeAt - performance.now());
      response.write(packet);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, sent, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

export async function benchOffline(site: Site): Promise<Figure[]> {
  const { server, sent, origin } = await startSlowProxy(site.origin);
  const phone = await openPhone(site.url.replace(site.origin, origin));
  phone.page.setDefaultTimeout(180_000);
  await phone.offlineReady();
  const seconds = (await phone.page.evaluate(() => performance.now())) / 1000;
  await phone.close();
  server.close();
  return [
    {
      what: 'Ready offline after a first visit on Slow 3G',
      value: `${seconds.toFixed(1)} s (${sent.requests} requests, ${Math.round(sent.bytes / 1000)} KB)`,
      target: `≤ ${TARGET_S} s`,
      isMet: seconds <= TARGET_S,
    },
  ];
}
