/** Gives the page's colour to the status bar, and to the screens that come before the next start. */
export function showTheme(theme: string, isChosen: boolean): void {
  const colour = getComputedStyle(document.documentElement).getPropertyValue('--page');
  document.querySelector<HTMLMetaElement>('[name=theme-color]')!.content = colour;

  // A manifest has one launch colour, so there are two manifests, with one id.
  const link = document.querySelector<HTMLLinkElement>('[rel=manifest]');
  const manifest = `manifest${theme === 'light' ? '-light' : ''}.webmanifest`;
  if (link && !link.href.endsWith(manifest)) link.href = manifest;

  // The script in index.html reads this before the first paint. Nothing else depends on it.
  const key = `spinfall-theme:${location.pathname}`;
  try {
    if (isChosen) localStorage.setItem(key, theme);
    else localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so the first paint follows the system.
  }
}
