import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const samplePath = (name, version = 1) =>
  fileURLToPath(new URL(`v${version}/${name}`, import.meta.url));
export const sampleText = (name, version) => readFileSync(samplePath(name, version), 'utf8').trim();
export const sampleJson = (name, version) => JSON.parse(sampleText(name, version));
