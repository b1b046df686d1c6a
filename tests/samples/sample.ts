import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const samplePath = (name) => fileURLToPath(new URL(`v1/${name}`, import.meta.url));
export const sampleText = (name) => readFileSync(samplePath(name), 'utf8').trim();
export const sampleJson = (name) => JSON.parse(sampleText(name));
