import {
  advanceTo,
  applyInput,
  createLoneBoard,
  record,
  type Game,
  type Input,
  type Replay,
} from '../../engine/index.ts';
import { createCrossfire } from './crossfire.ts';
import type { BoardNews } from './wire.ts';

export interface Verdict {
  status: 'won' | 'over';
  /** Both topped out in the same millisecond. */
  isTie: boolean;
}

/** One round as one phone knows it: its own board, and the other as far as it has been told. */
export interface Round {
  readonly own: Game;
  readonly theirs: Game;
  /** What has not been told yet. */
  takeNews(): BoardNews;
  /** Throws if no board could have had this news. */
  hear(news: BoardNews): void;
  /** Null until it is certain. The other phone comes to the opposite one, whenever it hears. */
  verdict(): Verdict | null;
  /** Both boards as one game, up to the verdict or as far as both are known. */
  replay(): Replay;
}

/** No phone runs this far ahead of the other's last report. */
const MOST_LEAD_MS = 10_000;
/** A board may have this many inputs, and one more for every few milliseconds of play. */
const SPARE_INPUTS = 2000;
const MS_AN_INPUT = 4;

const isOut = ({ status }: Game): boolean => status !== 'playing';
const rowsSentBy = (board: Game): number => board.snapshot().combat!.attacked;

/** `hasCoin` is true on one of the two phones, which wins if nothing else tells them apart. */
export function createRound(seed: number, hasCoin: boolean): Round {
  const [own, theirs] = [createLoneBoard({ seed }), createLoneBoard({ seed })];
  const [ownReplay, theirReplay] = [record(own), record(theirs)];
  const crossfire = createCrossfire();
  let untold: Omit<BoardNews, 'time'> = { inputs: [], seen: [] };
  const attacks: number[] = [];
  let inputsHeard = 0;

  own.on((event) => {
    if (event.type === 'input') untold.inputs.push(event.input);
    if (event.type === 'sent') untold.seen.push(crossfire.send(event.rows));
  });
  // Their attacks are worked out from their inputs, not taken on trust.
  theirs.on((event) => event.type === 'sent' && attacks.push(event.rows));

  function hear({ inputs, seen, time }: BoardNews): void {
    inputsHeard += inputs.length;
    const isTooMuch =
      time > own.time + MOST_LEAD_MS || inputsHeard > SPARE_INPUTS + time / MS_AN_INPUT;
    if (isTooMuch || inputs.some(([at]) => at > time)) throw new RangeError('Too far or too fast.');
    for (const input of inputs) applyInput(theirs, input);
    advanceTo(theirs, time);
    if (seen.length !== attacks.length) throw new RangeError('The attacks do not add up.');
    attacks.splice(0).forEach((rows, index) => {
      for (let left = crossfire.receive(rows, seen[index]!); left > 0; left--) own.press('receive');
    });
  }

  // Only the boards' own clocks count, so it does not matter whose news came first.
  function verdict(): Verdict | null {
    if (isOut(theirs) && own.time > theirs.time) return { status: 'won', isTie: false };
    if (isOut(own) && theirs.time > own.time) return { status: 'over', isTie: false };
    if (!isOut(own) || !isOut(theirs)) return null;
    const lead = rowsSentBy(own) - rowsSentBy(theirs);
    return { status: (lead === 0 ? hasCoin : lead > 0) ? 'won' : 'over', isTie: true };
  }

  function replay(): Replay {
    const { status, isTie } = verdict() ?? {};
    const end = Math.min(own.time, theirs.time);
    // One game cannot end twice, so a tie stops just short, and its loser resigns.
    const isShort = isTie ?? (isOut(own) || isOut(theirs));
    const time = isShort ? Math.max(0, end - 1) : end;
    const inputs = [
      ...ownReplay().inputs,
      ...theirReplay().inputs.map(([at, action]): Input => [at, action, 'rival']),
    ]
      .filter(([at]) => (isShort ? at < end : at <= end))
      .sort(([a], [b]) => a - b);
    if (isTie) inputs.push(status === 'won' ? [time, 'resign', 'rival'] : [time, 'resign']);
    return { options: own.setup, inputs, time };
  }

  return {
    own,
    theirs,
    hear,
    verdict,
    replay,
    takeNews() {
      const news = { ...untold, time: own.time };
      untold = { inputs: [], seen: [] };
      return news;
    },
  };
}
