import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** A screen that the first game does not need. It is fetched when first shown. */
function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  return (props) => {
    const [, setLoaded] = useState(false);
    useEffect(() => {
      if (Loaded) return;
      void load().then((screen) => {
        Loaded = screen;
        setLoaded(true);
      });
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}

export const Backup = onDemand(async () => (await import('./backup.tsx')).Backup);
export const Choices = onDemand(async () => (await import('./choices.tsx')).Choices);
export const Coach = onDemand(async () => (await import('./coach.tsx')).Coach);
export const Help = onDemand(async () => (await import('./help.tsx')).Help);
export const Levels = onDemand(async () => (await import('./levels.tsx')).Levels);
export const Modes = onDemand(async () => (await import('./modes.tsx')).Modes);
export const Notices = onDemand(async () => (await import('./notices.tsx')).Notices);
export const Opened = onDemand(async () => (await import('./opened.tsx')).Opened);
export const Records = onDemand(async () => (await import('./records.tsx')).Records);
export const SavedGames = onDemand(async () => (await import('./saved-games.tsx')).SavedGames);
export const Settings = onDemand(async () => (await import('./settings.tsx')).Settings);
export const Sharing = onDemand(async () => (await import('./sharing.tsx')).Sharing);
export const Viewer = onDemand(async () => (await import('./viewer.tsx')).Viewer);
export const Watch = onDemand(async () => (await import('./watch.tsx')).Watch);
