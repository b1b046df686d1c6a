// Makes sure that the browser tests have a Chromium, or fails: they are never skipped.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium, findOnPath, requireChromium } from './chromium.ts';

function run(command: string): boolean {
  console.log(`> ${command}`);
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** Ubuntu's package only forwards to a snap, which does not run in a container. */
function hasDebianPackages(): boolean {
  if (!findOnPath('apt-get') || !existsSync('/etc/os-release')) return false;
  return !/ubuntu/i.test(readFileSync('/etc/os-release', 'utf8'));
}

function installFromDebian(): void {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo -n ';
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  // One broken source fails the update, though the others may well have the package.
  run(`${apt} update`);
  run(
    `${apt} install -y --no-install-recommends chromium chromium-headless-shell fonts-liberation`,
  );
}

try {
  if (!findChromium() && hasDebianPackages()) installFromDebian();
  if (!findChromium()) run('npx --no-install playwright-core install --no-shell chromium');
  console.log(`Browser tests use ${requireChromium()}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
