import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { rowOf } from '../../catalog/index.ts';
import type { Snapshot } from '../../engine/index.ts';
import type { Words } from '../../locales/words.ts';
import type { Feed } from '../../session/feed.ts';
import { Preview } from '../components/board.tsx';
import { Icon } from '../components/button.tsx';
import { useWords } from '../contexts.ts';
import { useFeed } from '../hooks.ts';

interface Figures extends Pick<Snapshot, 'level' | 'next' | 'held' | 'canHold' | 'incoming'> {
  headline: string;
  done: number;
  of: number;
  /** Such as "12 / 40". Null where lines are counted towards no goal. */
  tally: string | null;
  /** Milliseconds behind the pace, at the latest line. */
  lag: number | null;
}

function figuresOf({ format }: Words, snapshot: Snapshot, lag: number | null): Figures {
  const { mode, level, next, held, canHold, incoming, score, time, lines, progress } = snapshot;
  const { unit, done, of } = progress ?? { unit: 'lines', done: lines, of: 0 };
  const shared = { level, next, held, canHold, incoming, of, lag };
  if (unit === 'time') {
    const second = done - (done % 1000);
    const clock = format.clock(of ? of - second : second);
    return {
      ...shared,
      headline: of ? format.number(score) : clock,
      tally: of ? clock : format.number(score),
      done: second,
    };
  }
  const headline = rowOf(mode).showsClock ? format.clock(time) : format.number(score);
  return {
    ...shared,
    headline,
    tally: of ? `${format.number(done)} / ${format.number(of)}` : null,
    done,
  };
}

/** The gap at the latest line. It grows by the second once the pace has reached the next line. */
function lagBehind(
  pace: number[],
  split: { lines: number; time: number },
  now: number,
): number | null {
  const atLine = split.time - (pace[split.lines - 1] ?? Infinity);
  const overdue = now - (now % 1000) - (pace[split.lines] ?? Infinity);
  const lag = overdue > 0 ? Math.max(atLine, overdue) : atLine;
  return Number.isFinite(lag) ? lag : null;
}

interface BarProps {
  feed: Feed;
  hasHold: boolean;
  /** When a best or a raced game reached each line. */
  pace?: number[] | null;
  /** The button in the corner. */
  children: ComponentChildren;
}

/** The slim strip of score, target and previews. */
export function Bar({ feed, hasHold, pace, children }: BarProps): VNode {
  const t = useWords();
  const split = useRef({ lines: -1, time: 0 });
  const figures = useFeed(feed, (snapshot) => {
    const { lines, time } = snapshot;
    if (lines !== split.current.lines) split.current = { lines, time };
    return figuresOf(t, snapshot, pace ? lagBehind(pace, split.current, time) : null);
  });
  const { level, headline, tally, done, of, lag, next, held, canHold, incoming } = figures;
  const isCrowded = hasHold || next.length > 2;
  return (
    <header class="bar">
      {children}
      <p class="figures">
        <b>{headline}</b>
        {lag !== null && <em>{`${lag > 0 ? '+' : '−'}${Math.abs(lag / 1000).toFixed(1)}`}</em>}
        {incoming > 0 && <em class="incoming">▲{incoming}</em>}
        <small>
          <span>{t.units.level(level)}</span> <span>{tally ?? t.units.lines(done)}</span>
        </small>
      </p>
      {hasHold && (
        <button
          class={canHold ? 'held' : 'held used'}
          data-control="hold"
          aria-label={`${t.controls.hold} ${held ?? ''}`}
        >
          {held ? (
            <Preview piece={{ kind: held, spinner: false }} cellPx={10} />
          ) : (
            <Icon name="hold" />
          )}
        </button>
      )}
      <div class="next" role="img" aria-label={t.play.next(next.map(({ kind }) => kind).join(' '))}>
        {next.map((piece, place) => (
          <Preview piece={piece} cellPx={place > 0 ? 7 : isCrowded ? 11 : 16} />
        ))}
      </div>
      {of > 0 && (
        <div class="meter">
          <i style={{ transform: `scaleX(${Math.min(1, done / of)})` }} />
        </div>
      )}
    </header>
  );
}
