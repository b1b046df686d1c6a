/** The date, as `2026-12-25`, whose digits a seed is. */
export function dateOfSeed(seed?: number): string | undefined {
  const date = /^(\d{4})(\d\d)(\d\d)$/.exec(String(seed))?.slice(1).join('-');
  // An impossible day is either refused or carried into the next month.
  return date && new Date(date).toJSON()?.startsWith(date) ? date : undefined;
}
