import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test, vi } from 'vitest';
import description from '../../package.json' with { type: 'json' };
import { describeAddresses } from '../../src/cli/addresses.ts';
import { runCommand } from '../../src/cli/commands.ts';
import { parseServeOptions } from '../../src/cli/options.ts';

const words = (line: string) => line.split(' ').filter(Boolean);

test.each([
  ['', '127.0.0.1', 4173],
  ['--host', '0.0.0.0', 4173],
  ['--host --port 0', '0.0.0.0', 0],
  ['--port=80 --host 192.0.2.7', '192.0.2.7', 80],
])('"%s" means %s and port %i', (line, host, port) => {
  expect(parseServeOptions(words(line))).toEqual({ host, port });
});

test.each([
  ['--port 65536', 'not "65536"'],
  ['--port 1e3', 'not "1e3"'],
  ['--host=', 'empty address'],
  ['--prot 1', '--prot'],
  ['--key package.json', 'needs --cert'],
  ['--cert absent.pem --key absent.pem', 'absent.pem does not exist'],
  ['--cert package.json --key package.json', 'package.json is not PEM'],
  ['exprot', 'no command "exprot"'],
  ['export', 'export DIR'],
  ['export a b', 'export DIR'],
])('"%s" fails with its cause', async (line, cause) => {
  await expect(runCommand(words(line))).rejects.toThrow(cause);
});

test.each([
  ['--version', description.version],
  ['export --help', 'Usage:'],
])('"%s" prints %s', async (line, text) => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await runCommand(words(line));
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(text));
});

test('a loopback address gets no QR code, and a hint at --host', () => {
  const text = describeAddresses({ address: '::1', port: 80 }, false, ['192.0.2.7']);
  expect(text).toContain('http://[::1]:80/');
  expect(text).toContain('--host');
  expect(text).not.toContain('█');
});

test.each([
  [false, 'http://192.0.2.7:80/', 'but not install'],
  [true, 'https://192.0.2.7:80/', 'can install'],
])('a network address gets its QR code and a word on installing (HTTPS: %s)', (tls, url, word) => {
  const text = describeAddresses({ address: '0.0.0.0', port: 80 }, tls, ['192.0.2.7']);
  expect(text).toContain(renderUnicodeCompact(url, { border: 2 }));
  expect(text).toContain(word);
});
