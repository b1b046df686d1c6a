import { expect, test, vi } from 'vitest';
import { makePairingCode, parsePairingCode } from '../../src/formats/pairing-code.ts';
import { makeSdp, parseSdp } from '../../src/formats/sdp.ts';
import { createPairing } from '../../src/ui/nearby/pairing.ts';
import { fakeClock, pass, useFakeTime } from '../session/fake-clock.ts';

useFakeTime();

const HIDDEN = '9b36eaac-bb2e-49bb-bb78-21c41c499900.local';
const CONTACT = {
  user: 'a+/Z',
  password: 'p'.repeat(24),
  fingerprint: Uint8Array.from({ length: 32 }, (_, index) => index * 8),
  addresses: [{ host: '192.168.1.23', port: 50_000 }],
};
const codeWith = (change) => makePairingCode({ ...CONTACT, type: 'answer', id: 7, ...change });
const sdpWith = (...hosts) =>
  makeSdp(CONTACT, true) +
  hosts.map((host) => `a=candidate:1 1 udp 9 ${host} 50000 typ host\r\n`).join('');

/** Its peer is a stand-in that sends nothing, and connects only if the test says so. */
async function pairing({ isHost = true, hosts = ['192.168.1.9'], openPeer } = {}) {
  const peer = { describe: async () => sdpWith(...hosts), meet: async () => {} };
  Object.assign(peer, { tryAddresses: vi.fn(), close: vi.fn() });
  peer.opened = new Promise((resolve) => (peer.connect = resolve));
  const onLinked = vi.fn();
  const made = createPairing({
    isHost,
    clock: fakeClock(),
    openPeer: openPeer ?? (() => peer),
    onLinked,
  });
  if (isHost) await made.offer(7);
  return { ...made, peer, onLinked, now: () => made.state.get() };
}

test('a code survives words around it and breaks in it', () => {
  const wrapped = `Join me: ${codeWith({}).replace(/.{30}/g, '$&\n ')} see you`;
  expect(parsePairingCode(wrapped).value).toEqual({ ...CONTACT, type: 'answer', id: 7 });
});

test('a code holds local addresses only, the likeliest first', () => {
  const sdp = sdpWith('2001:db8::1', 'fd00::5', '203.0.113.5', HIDDEN, '10.0.0.2', '172.32.0.1');
  const hosts = parseSdp(sdp).addresses.map(({ host }) => host);
  expect(hosts).toEqual(['10.0.0.2', HIDDEN, 'fd00::5']);
});

test.each([
  ['foreign', 'https://example.com/menu'],
  ['foreign', codeWith({}) + ' '.repeat(100_000)],
  ['foreign', codeWith({ addresses: [{ host: '203.0.113.5', port: 50_000 }] })],
  ['foreign', codeWith({ addresses: [{ host: 'example.com', port: 50_000 }] })],
  ['foreign', codeWith({ addresses: [{ host: '192.168.1.1', port: 53 }] })],
  ['damaged', codeWith({}).slice(0, -9)],
  ['damaged', codeWith({}).replace('1.23', '1.24')],
  ['version', codeWith({}).replace(/,\d+\./, ',9.')],
  ['version', codeWith({}).replace(/\.\d+,/, '.1,')],
  ['stale', codeWith({ id: 8 })],
  ['sameRole', codeWith({ type: 'offer' })],
])('a wrong code is called %s, and the right one still works (%#)', async (trouble, text) => {
  const host = await pairing();
  await host.read(text);
  expect(host.now().trouble).toBe(trouble);
  expect(host.peer.tryAddresses).not.toHaveBeenCalled();
  await host.read(codeWith({}));
  host.peer.connect();
  await pass(600_000);
  expect(host.onLinked).toHaveBeenCalledWith(expect.objectContaining({ seed: 7, isHost: true }));
  host.cancel();
  expect(host.peer.close).not.toHaveBeenCalled();
});

test('a phone knows its own code', async () => {
  const host = await pairing();
  await host.read(host.now().code);
  expect(host.now().trouble).toBe('ownCode');
});

test.each([
  ['a host whose code nobody reads', true, null, 300_000, 'expired'],
  ['a host on a network that keeps phones apart', true, 'answer', 20_000, 'unreachable'],
  ['a guest on such a network', false, 'offer', 120_000, 'unreachable'],
])('%s does not wait for ever', async (_, isHost, type, ms, trouble) => {
  const phone = await pairing({ isHost });
  if (type) await phone.read(codeWith({ type }));
  await pass(ms - 1);
  expect(phone.now().trouble).toBe(null);
  await pass(1);
  expect(phone.now()).toMatchObject({ step: 'failed', trouble });
  expect(phone.peer.close).toHaveBeenCalledOnce();
});

test('a phone with no local network, or no WebRTC, says so', async () => {
  expect((await pairing({ hosts: [] })).now().trouble).toBe('noNetwork');
  const openPeer = () => new globalThis.RTCPeerConnection();
  expect((await pairing({ openPeer })).now().trouble).toBe('unsupported');
});
