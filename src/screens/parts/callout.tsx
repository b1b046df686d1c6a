import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Award, GameEvent } from '../../engine/index.ts';
import { CALLS } from '../../locales/calls.ts';
import { MENUS } from '../../locales/menus.ts';
import { useShell, type Feed, type Shell } from '../shell.ts';

/** Words for the eye, and words for a screen reader alone. */
interface Call {
  shown: string[];
  spoken: string;
}

function featsOf(say: Shell['say'], { rows, spin, backToBack, combo, perfect }: Award): string[] {
  return [
    backToBack && say(CALLS.backToBack),
    spin !== 'none' && say(CALLS[spin]),
    rows === 4 && say(CALLS.four),
    combo > 0 && say(CALLS.combo, { n: combo }),
    perfect && say(CALLS.perfect),
  ].filter((feat) => feat !== false);
}

function callFor(say: Shell['say'], event: GameEvent): Call | undefined {
  if (event.type === 'scored') {
    const { rows, points } = event.award;
    const spoken = rows > 0 ? say(CALLS.cleared, { n: rows }) : '';
    return { shown: [...featsOf(say, event.award), `+${points}`], spoken };
  }
  if (event.type === 'levelUp')
    return { shown: [say(MENUS.level, { n: event.level })], spoken: '' };
  if (event.type === 'levelStarted')
    return { shown: [], spoken: say(MENUS.level, { n: event.level }) };
}

/** Calls out clears, feats and new levels, over the board and to a screen reader. */
export function Callout({ feed }: { feed: Feed }): VNode {
  const { say } = useShell();
  const [call, setCall] = useState({ shown: [] as string[], spoken: '', serial: 0 });
  useLayoutEffect(
    () =>
      feed.on((event) => {
        const fresh = callFor(say, event);
        if (!fresh) return;
        // A new level comes with the clear that earned it, and must not hide that.
        setCall((last) =>
          event.type === 'levelUp'
            ? { ...last, shown: [...last.shown, ...fresh.shown] }
            : { ...fresh, serial: last.serial + 1 },
        );
      }),
    [feed],
  );
  return (
    <div class="callout" aria-live="polite">
      <p key={call.serial}>
        <span class="unseen">{call.spoken}</span>
        {call.shown.map((words) => (
          <span>{words} </span>
        ))}
      </p>
    </div>
  );
}
