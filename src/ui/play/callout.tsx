import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Award, GameEvent } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';
import type { Feed } from '../../session/feed.ts';
import { useWords } from '../contexts.ts';

/** Words for the eye, and words for a screen reader alone. */
interface Call {
  shown: string[];
  spoken: string;
}

function featsOf(t: Words, { rows, spin, backToBack, combo, perfect }: Award): string[] {
  return [
    backToBack && t.calls.backToBack,
    spin !== 'none' && t.calls[spin],
    rows === 4 && t.calls.four,
    combo > 0 && t.calls.combo(combo),
    perfect && t.calls.perfect,
  ].filter((feat) => feat !== false);
}

function callFor(t: Words, event: GameEvent): Call | undefined {
  if (event.type === 'scored') {
    const { rows, points } = event.award;
    const spoken = rows > 0 ? t.calls.cleared(rows) : '';
    return { shown: [...featsOf(t, event.award), `+${t.format.number(points)}`], spoken };
  }
  if (event.type === 'levelUp') return { shown: [t.units.level(event.level)], spoken: '' };
  if (event.type === 'levelStarted') return { shown: [], spoken: t.units.level(event.level) };
}

/** Calls out clears, feats and new levels, over the board and to a screen reader. */
export function Callout({ feed }: { feed: Feed }): VNode {
  const t = useWords();
  const [call, setCall] = useState({ shown: [] as string[], spoken: '', serial: 0 });
  useLayoutEffect(
    () =>
      feed.on((event) => {
        const fresh = callFor(t, event);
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
