// A WebRTC session description, to and from the few values in it that differ between phones.

export interface Address {
  host: string;
  port: number;
}

/** All that a phone needs to reach another, and to know that it is that one. */
export interface Contact {
  user: string;
  password: string;
  /** SHA-256 of its certificate. */
  fingerprint: Uint8Array;
  addresses: Address[];
}

export const MOST_ADDRESSES = 3;

const BYTE = '\\.(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
/** The likeliest to work come first. */
const LOCAL_HOSTS = [
  new RegExp(`^(192\\.168|172\\.(1[6-9]|2\\d|3[01])|10${BYTE})(${BYTE}){2}$`),
  // The name behind which a browser hides an address, until it is allowed the camera.
  /^[0-9a-f-]{36}\.local$/,
  /^f[cd][0-9a-f]{2}:[0-9a-f:]+$/,
  /^(127\.0\.0\.1|::1)$/,
];
const LOWEST_PORT = 1024;

const rankOf = ({ host }: Address): number => LOCAL_HOSTS.findIndex((kind) => kind.test(host));

export const isLocalAddress = (address: Address): boolean =>
  rankOf(address) >= 0 && address.port >= LOWEST_PORT && address.port <= 0xffff;

/** Of this phone's own description. Addresses that are not local are left out. */
export function parseSdp(sdp: string): Contact {
  const attribute = (name: string): string => new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)![1]!;
  const candidates = [...sdp.matchAll(/^a=candidate:\S+ 1 udp \d+ (\S+) (\d+) typ host/gim)];
  const hash = attribute('fingerprint:sha-256 ').split(':');
  return {
    user: attribute('ice-ufrag:'),
    password: attribute('ice-pwd:'),
    fingerprint: Uint8Array.from(hash, (hex) => parseInt(hex, 16)),
    addresses: candidates
      .map(([, host, port]) => ({ host: host!.toLowerCase(), port: Number(port) }))
      .filter(isLocalAddress)
      .sort((a, b) => rankOf(a) - rankOf(b))
      .slice(0, MOST_ADDRESSES),
  };
}

/** The other phone's description, without its addresses. */
export function makeSdp({ user, password, fingerprint }: Contact, isOffer: boolean): string {
  const hash = Array.from(fingerprint, (byte) => byte.toString(16).padStart(2, '0'));
  return [
    'v=0',
    'o=- 1 1 IN IP4 127.0.0.1',
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${user}`,
    `a=ice-pwd:${password}`,
    `a=fingerprint:sha-256 ${hash.join(':').toUpperCase()}`,
    // The phone that answers has to wait for the other, and a handshake that it began would expire.
    `a=setup:${isOffer ? 'active' : 'passive'}`,
    'a=sctp-port:5000',
    '',
  ].join('\r\n');
}

/** A browser tries an address afresh only if it has a new foundation, so each `attempt` gives one. */
export function makeCandidates({ addresses }: Contact, attempt: number): string[] {
  return addresses.map(
    ({ host, port }, index) =>
      `candidate:${attempt * MOST_ADDRESSES + index + 1} 1 udp ${2_122_260_223 - 256 * index} ${host} ${port} typ host`,
  );
}
