import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Suggestion } from '../bot/index.ts';
import { CHOICES } from '../locales/bot.ts';
import type { Outline } from '../render/board.ts';
import { useFeed } from './parts/board.tsx';
import { isLive, useShell, type Round, type Shell } from './shell.ts';
import './styles/forms.css';

const AT_A_TIME = 3;
const SCAN_MS = 1500;

function effectsOf(say: Shell['say'], { rows, holes }: Suggestion): string[] {
  const effects = [
    rows > 0 && say(CHOICES.clears, { n: rows }),
    holes > 0 && say(CHOICES.covers, { n: holes }),
  ];
  return rows + holes > 0 ? effects.filter((effect) => effect !== false) : [say(CHOICES.clean)];
}

function describe(say: Shell['say'], choice: Suggestion, boardRows: number): string {
  const { kind, cells, tucked, usesHold } = choice;
  const [xs, ys] = [cells.map(([x]) => x + 1), cells.map(([, y]) => y)];
  const [from, to] = [Math.min(...xs), Math.max(...xs)];
  const shape = from === to ? 'column' : new Set(ys).size > 2 ? 'upright' : 'flat';
  return [
    say(CHOICES[shape], { kind, from, to }),
    say(CHOICES.height, { n: boardRows - Math.max(...ys) }),
    ...(tucked ? [say(CHOICES.tucked)] : []),
    ...(usesHold ? [say(CHOICES.usesHold)] : []),
  ].join(', ');
}

/** The choice that a tap on the board points at, allowing for a wide thumb. */
function choiceAt(
  choices: Suggestion[],
  { clientX, clientY }: MouseEvent,
  columns: number,
): Suggestion | undefined {
  const { left, top, width } = document.getElementById('board')!.getBoundingClientRect();
  const [x, y] = [clientX - left, clientY - top].map((px) => (px * columns) / width - 0.5);
  const distance = ({ cells }: Suggestion): number =>
    Math.min(...cells.map((cell) => Math.hypot(cell[0] - x!, cell[1] - y!)));
  return choices
    .filter((choice) => distance(choice) < 1.5)
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** Moves the focus from button to button by itself, so that one switch can press any. */
function scan(table: Element): () => void {
  const timer = setInterval(() => {
    const query = '.choices button, .bar .icon-button, .strip button';
    const buttons = [...table.querySelectorAll<HTMLElement>(query)];
    const next = buttons.indexOf(document.activeElement as HTMLElement) + 1;
    buttons[next % buttons.length]?.focus();
  }, SCAN_MS);
  return () => clearInterval(timer);
}

interface ChoicesProps {
  round: Round;
  onOutlines(outlines: Outline[]): void;
}

/** One-touch play: a few good places for the waiting piece, each a button. */
export function Choices({ round, onOutlines }: ChoicesProps): VNode {
  const { say, bot, settings } = useShell();
  const { loop, phase } = round;
  const { rows, columns } = loop.game.setup;
  const group = useRef<HTMLDivElement>(null);
  const questionNow = (): string => {
    const { serial, obstacleRows, status } = loop.snapshot();
    return `${serial} ${obstacleRows} ${status}`;
  };
  const question = useFeed(loop, questionNow);
  const [offer, setOffer] = useState({ question: '', first: 0, choices: [] as Suggestion[] });

  async function ask(first: number): Promise<void> {
    const snapshot = loop.snapshot();
    const asked = questionNow();
    const all = snapshot.piece ? await (await bot()).suggest(snapshot, first + AT_A_TIME) : [];
    if (asked !== questionNow()) return;
    const start = first < all.length ? first : 0;
    const choices = all.slice(start, start + AT_A_TIME);
    setOffer({ question: asked, first: start, choices });
    onOutlines(choices.map(({ cells }, index) => ({ cells, label: `${index + 1}` })));
  }

  function take(choice: Suggestion | undefined): void {
    const now = performance.now();
    if (!choice || !loop.seat.pieceAt(now) || offer.question !== questionNow()) return;
    onOutlines([]);
    for (const action of choice.actions) loop.seat.press(action, now);
  }

  function showMore(): void {
    if (offer.question === questionNow()) void ask(offer.first + AT_A_TIME);
  }

  useLayoutEffect(() => void ask(0), [question]);
  useLayoutEffect(() => {
    if (!isLive(round)) return;
    const table = group.current!.parentElement!;
    const listening = new AbortController();
    const { signal } = listening;
    const onKey = ({ code, repeat }: KeyboardEvent): void => {
      if (repeat) return;
      if (settings.keys.pause.includes(code)) round.pause();
      else take(offer.choices[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1]);
    };
    addEventListener('keydown', onKey, { signal });
    table
      .querySelector<HTMLElement>('.field')!
      .addEventListener('click', (event) => take(choiceAt(offer.choices, event, columns)), {
        signal,
      });
    const isOnMore = document.activeElement === group.current!.lastChild;
    const isPaging = isOnMore && offer.first > 0 && !settings.scanning;
    if (!isPaging) group.current!.querySelector('button')!.focus();
    if (settings.scanning && phase === 'running') signal.onabort = scan(table);
    return () => listening.abort();
  }, [offer, phase]);

  return (
    <div
      class={settings.scanning ? 'choices scanning' : 'choices'}
      role="group"
      aria-label={say(CHOICES.group)}
      ref={group}
    >
      {offer.choices.map((choice, index) => {
        const effects = effectsOf(say, choice).join(', ');
        return (
          <button
            key={`${offer.question} ${offer.first + index}`}
            aria-label={`${index + 1} ${effects}: ${describe(say, choice, rows)}`}
            onClick={() => take(choice)}
          >
            <b>{index + 1}</b> {effects}
          </button>
        );
      })}
      <button key="more" onClick={showMore}>
        {say(CHOICES.more)}
      </button>
    </div>
  );
}
