/** Offers `data` to the system's share sheet. Null where there is none, or it refuses. */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'cancelled' | null> {
  try {
    if (navigator.canShare?.(data) === false) return null;
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // The second comes of a tap while the sheet is already open, which must not also copy or save.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name) ? 'cancelled' : null;
  }
}

/** The old way, and the only one on a page served without HTTPS. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement('textarea'), { value: text, readOnly: true });
  Object.assign(field.style, { position: 'fixed', top: '0', opacity: '0' });
  document.body.append(field);
  try {
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, text.length);
    return document.execCommand('copy');
  } catch {
    return false;
  } finally {
    field.remove();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  }
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text);
  }
}

/** By the share sheet, or else the clipboard. */
export async function share(message: {
  text: string;
  url: string;
}): Promise<'shared' | 'copied' | 'cancelled' | 'failed'> {
  const outcome = await openShareSheet(message);
  if (outcome) return outcome;
  return (await copy(`${message.text}\n${message.url}`.trim())) ? 'copied' : 'failed';
}
