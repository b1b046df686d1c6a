import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { replayUpTo, type Replay } from '../engine/index.ts';
import { CONTROL_NAMES, PLAY } from '../locales/play.ts';
import { VIEWER } from '../locales/replays.ts';
import { clockTime } from './figures.ts';
import { useFeed } from './parts/board.tsx';
import { Button, IconButton } from './parts/button.tsx';
import { Deck, RateButton } from './parts/deck.tsx';
import { createReel } from './reel.ts';
import { useShell } from './shell.ts';

/** The scrub bar moves in tenths of a second. */
const SCRUB_MS = 100;

export function Viewer({ replay }: { replay: Replay }): VNode {
  const { say, start } = useShell();
  const reel = useMemo(() => createReel(replay), [replay]);
  const [rate, setRate] = useState(1);
  const [isRunning, setRunning] = useState(true);
  const { place, canPlayOn } = useFeed(reel, ({ time, status }) => ({
    place: Math.ceil(time / SCRUB_MS),
    canPlayOn: status === 'playing' || status === 'levelPassed',
  }));

  useLayoutEffect(() => {
    if (!isRunning) return;
    reel.run(rate, () => setRunning(false));
    return reel.stop;
  }, [reel, rate, isRunning]);

  function wind(move: () => void): void {
    reel.stop();
    setRunning(false);
    move();
  }

  const playOn = (): Promise<void> =>
    start({ options: replay.options, purpose: 'practice', from: replayUpTo(replay, reel.moment) });
  const reading = `${clockTime(reel.moment.time)} / ${clockTime(replay.time)}`;

  return (
    <Deck
      title={say(PLAY.replay)}
      feed={reel}
      hasHold={!!replay.options.hold}
      onHidden={() => setRunning(false)}
    >
      <input
        type="range"
        max={Math.ceil(replay.time / SCRUB_MS)}
        value={place}
        aria-label={say(VIEWER.position)}
        aria-valuetext={reading}
        onInput={({ currentTarget }) =>
          wind(() => reel.seek(currentTarget.valueAsNumber * SCRUB_MS))
        }
      />
      <div class="transport">
        <p class="quiet">{reading}</p>
        <IconButton
          icon="left"
          label={say(VIEWER.previous)}
          onClick={() => wind(() => reel.step(-1))}
        />
        <IconButton
          icon={isRunning ? 'pause' : 'play'}
          label={say(isRunning ? CONTROL_NAMES.pause : VIEWER.run)}
          onClick={() => setRunning(!isRunning)}
        />
        <IconButton
          icon="right"
          label={say(VIEWER.following)}
          onClick={() => wind(() => reel.step(1))}
        />
        <RateButton rate={rate} onChange={setRate} />
      </div>
      <Button disabled={!canPlayOn} onClick={playOn}>
        {say(VIEWER.playOn)}
      </Button>
    </Deck>
  );
}
