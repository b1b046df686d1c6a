// Installs the package as its users do, from a tarball and from the committed git tree, and uses it.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import description from '../../package.json' with { type: 'json' };

const ROOT = resolve(import.meta.dirname, '../..');
const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

const PROGRAM = `
import { choose } from 'spinfall/bot';
import { createGame } from 'spinfall/engine';

const game = createGame({ level: 3, seed: 42 });
for (const action of choose(game.snapshot()).actions) game.press(action);
console.log(game.snapshot().pieces);

// @ts-expect-error The types know every action.
export const misuse = () => game.press('jump');
`;

function run(cwd: string, program: string, ...args: string[]) {
  // On Windows npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && program !== process.execPath;
  const words = shell ? args.map((arg) => `"${arg}"`) : args;
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, shell, encoding: 'utf8' });
  assert.equal(status, 0, `${program} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout.trim();
}

async function printedAddress(output: NodeJS.ReadableStream) {
  for await (const line of createInterface(output)) {
    if (line.includes('http://')) return new URL(line.trim());
  }
  throw new Error('The server ended without printing its address.');
}

async function checkServing(folder: string) {
  const command = join(folder, 'node_modules/spinfall', description.bin.spinfall);
  const server = spawn(process.execPath, [command, '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    const address = await printedAddress(server.stdout);
    assert.equal(address.hostname, '127.0.0.1');
    const page = await (await fetch(address)).text();
    const script = await fetch(new URL(/src="(\.\/assets\/[^"]+)"/.exec(page)![1]!, address));
    assert.match(script.headers.get('cache-control')!, /immutable/);
    assert.match(script.headers.get('content-encoding')!, /gzip|br/);

    const second = spawnSync(process.execPath, [command, '--port', address.port], {
      encoding: 'utf8',
    });
    assert.equal(second.status, 1);
    assert.match(second.stderr, /^spinfall: Port \d+ is busy.*\n$/);
  } finally {
    server.kill();
  }
}

async function checkInstall(folder: string, source: string) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', source);

  const spinfall = (...args: string[]) => run(folder, 'npx', '--no-install', 'spinfall', ...args);
  assert.equal(spinfall('--version'), description.version);
  spinfall('export', 'site');
  for (const name of ['index.html', 'service-worker.js', 'manifest.webmanifest']) {
    assert.ok(existsSync(join(folder, 'site', name)), `The export has no ${name}.`);
  }
  await checkServing(folder);

  writeFileSync(join(folder, 'play.ts'), PROGRAM);
  run(folder, process.execPath, TSC, '--strict', '--module', 'nodenext', 'play.ts');
  assert.equal(run(folder, process.execPath, 'play.js'), '1');
  console.log(`ok: ${source}`);
}

const scratch = mkdtempSync(join(tmpdir(), 'spinfall-'));
try {
  run(ROOT, 'npm', 'pack', '--pack-destination', scratch);
  const [tarball] = readdirSync(scratch);
  await checkInstall(join(scratch, 'from-tarball'), join(scratch, tarball!));
  await checkInstall(join(scratch, 'from-git'), `git+${pathToFileURL(ROOT)}`);
} finally {
  rmSync(scratch, { recursive: true });
}
