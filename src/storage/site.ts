/** Copies of the game in two folders of one origin share no database, key or lock. */
export function siteName(): string {
  return `spinfall:${location.pathname.replace(/[^/]*$/, '')}`;
}
