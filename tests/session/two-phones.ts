// Two matches in one process, joined by a network that is slow and breaks, under fake timers.
import { createReportParser, makeReport } from '../../src/formats/report.ts';
import { startMatch } from '../../src/session/nearby/match.ts';

/** A page that the system may freeze. What falls due meanwhile runs when it thaws. */
function createPage() {
  let waiting = null;
  return {
    isFrozen: () => waiting !== null,
    run: (task) => (waiting ? waiting.push(task) : task()),
    freeze(isOn) {
      const tasks = waiting ?? [];
      waiting = isOn ? tasks : null;
      if (!isOn) for (const task of tasks) task();
    },
  };
}

/** A clock that runs at `rate` times the true speed, from a start of its own. */
function driftingClock(page, rate, start) {
  function after(ms, run) {
    let isWanted = true;
    const timer = setTimeout(() => page.run(() => isWanted && run()), Math.ceil(ms / rate));
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }
  return { now: () => start + performance.now() * rate, after, nextFrame: () => () => {} };
}

/** One direction of a data channel: late, but whole and in order. */
function createPipe(delay) {
  const queue = [];
  let isCut = false;
  function flush() {
    while (!isCut && queue[0]?.due <= performance.now()) queue.shift().arrive();
  }
  return {
    carry(arrive) {
      const ms = delay();
      queue.push({ arrive, due: performance.now() + ms });
      setTimeout(flush, ms);
    },
    cut(value) {
      isCut = value;
      flush();
    },
    waiting: () => queue.length,
  };
}

export function linkPhones({ seed = 1, delay = () => 20, rates = [1, 1] } = {}) {
  const phones = rates.map((rate, side) => {
    const page = createPage();
    const clock = driftingClock(page, rate, side * 12_345);
    const parse = createReportParser(clock.now);
    const out = createPipe(delay);
    const phone = { page, clock, out, replays: [], revivals: 0 };
    const wire = {
      send(report) {
        const text = makeReport(report);
        out.carry(() => phones[1 - side].page.run(() => phones[1 - side].hear(text)));
      },
      listen(onReport, onClosed) {
        phone.hearClose = () => page.run(() => onClosed('left'));
        phone.hear = (text) => {
          const parsed = parse(text);
          if (parsed.ok) onReport(parsed.value);
          else onClosed('fault');
        };
      },
      revive: () => phone.revivals++,
      close: () => out.carry(() => phones[1 - side].hearClose()),
    };
    const keep = (replay) => phone.replays.push(replay);
    const match = startMatch({ wire, clock, seed, isHost: side === 0, keep });
    const press = (action) => !page.isFrozen() && match.loop.press(action, clock.now());
    return Object.assign(phone, { match, press, state: () => match.state.get() });
  });
  return phones;
}
