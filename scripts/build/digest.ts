import { createHash } from 'node:crypto';

/** A hash as security policies and subresource integrity both spell it. */
export function digest(content: string | Uint8Array): string {
  return `sha256-${createHash('sha256').update(content).digest('base64')}`;
}
