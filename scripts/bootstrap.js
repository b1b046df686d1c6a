// Installs the locked dependencies unless they are there already. Plain Node: nothing else exists yet.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInPlace([folder, { version, optional }]) {
  const description = `${folder}/package.json`;
  // Most optional packages are binaries for other systems.
  return existsSync(description) ? readJson(description).version === version : optional;
}

const locked = Object.entries(readJson('package-lock.json').packages).filter(([folder]) => folder);

if (!locked.every(isInPlace)) {
  // No dependency needs an install script, and our own `prepare` would build a second time.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
