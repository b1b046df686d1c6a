import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

const isLoopback = (address: string): boolean => address === '::1' || address.startsWith('127.');
const isWildcard = (address: string): boolean => address === '::' || address === '0.0.0.0';

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/** Where a listening server can be reached, and whether the game will install from there. */
export function describeAddresses(
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  secure: boolean,
  network = networkAddresses(),
): string {
  const urlOf = (host: string): string =>
    `${secure ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  const hosts = isWildcard(address) ? ['127.0.0.1', ...network] : [address];
  const lines = ['Spinfall is at', ...hosts.map((host) => `  ${urlOf(host)}`), ''];

  const forPhone = hosts.find((host) => !isLoopback(host));
  if (!forPhone) {
    const advice = isWildcard(address) ? 'It has no network.' : 'Add --host to play on a phone.';
    return [...lines, `Only this machine can connect. ${advice}`].join('\n');
  }
  return [
    ...lines,
    renderUnicodeCompact(urlOf(forPhone), { border: 2 }),
    secure
      ? `A phone can install from ${urlOf(forPhone)} if it trusts the certificate.`
      : `A phone can play at ${urlOf(forPhone)} but not install: that needs HTTPS (--cert, --key).`,
  ].join('\n');
}
