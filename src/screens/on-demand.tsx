import type { FunctionComponent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

type OnDemand<Props> = FunctionComponent<Props> & { load(): Promise<unknown> };

/** A screen, or part of one, that the first game can start without. It is fetched when first shown. */
function onDemand<Props extends object>(
  fetchIt: () => Promise<FunctionComponent<Props>>,
): OnDemand<Props> {
  let Loaded: FunctionComponent<Props> | undefined;
  const load = async (): Promise<unknown> => (Loaded = await fetchIt());
  const Shown: FunctionComponent<Props> = (props) => {
    const [, setLoaded] = useState(false);
    useLayoutEffect(() => void (Loaded ?? load().then(() => setLoaded(true))), []);
    return Loaded ? <Loaded {...props} /> : null;
  };
  return Object.assign(Shown, { load });
}

export const Backup = onDemand(async () => (await import('./backup.tsx')).Backup);
export const Callout = onDemand(async () => (await import('./parts/callout.tsx')).Callout);
export const Choices = onDemand(async () => (await import('./choices.tsx')).Choices);
export const Coach = onDemand(async () => (await import('./coach.tsx')).Coach);
export const Ending = onDemand(async () => (await import('./ending.tsx')).Ending);
export const GivingUp = onDemand(async () => (await import('./giving-up.tsx')).GivingUp);
export const Help = onDemand(async () => (await import('./help.tsx')).Help);
export const Levels = onDemand(async () => (await import('./levels.tsx')).Levels);
export const Modes = onDemand(async () => (await import('./modes.tsx')).Modes);
export const Notices = onDemand(async () => (await import('./notices.tsx')).Notices);
export const Opened = onDemand(async () => (await import('./opened.tsx')).Opened);
export const Pad = onDemand(async () => (await import('./parts/pad.tsx')).Pad);
export const Records = onDemand(async () => (await import('./records.tsx')).Records);
export const SavedGames = onDemand(async () => (await import('./saved-games.tsx')).SavedGames);
export const Settings = onDemand(async () => (await import('./settings.tsx')).Settings);
export const Sharing = onDemand(async () => (await import('./sharing.tsx')).Sharing);
export const Viewer = onDemand(async () => (await import('./viewer.tsx')).Viewer);
export const Watch = onDemand(async () => (await import('./watch.tsx')).Watch);
