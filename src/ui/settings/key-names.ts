const SIGNS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** Physical keys as they are marked on a US keyboard, such as "↑, X". */
export function keyNames(codes: string[]): string {
  const nameOf = (code: string): string =>
    Object.hasOwn(SIGNS, code)
      ? SIGNS[code]!
      : code.replace(/^Key|^Digit/, '').replace(/(.)([A-Z])/g, '$1 $2');
  return codes.map(nameOf).join(', ');
}
