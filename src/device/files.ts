import { openShareSheet } from './sharing.ts';

/** Safari reads the address only once the player has agreed to the download. */
let lastAddress = '';

export function saveFile(name: string, text: string): void {
  URL.revokeObjectURL(lastAddress);
  // Android would add ".txt" to the name of a file that is typed as text.
  lastAddress = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href: lastAddress, download: name }).click();
}

/** By the share sheet where it takes such a file, or else as a download. */
export async function shareFile(
  name: string,
  text: string,
): Promise<'shared' | 'saved' | 'cancelled'> {
  const outcome = await openShareSheet({ files: [new File([text], name, { type: 'text/plain' })] });
  if (!outcome) saveFile(name, text);
  return outcome ?? 'saved';
}
