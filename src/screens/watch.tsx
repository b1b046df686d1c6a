import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { MODES, type GameOptions, type ModeName } from '../engine/index.ts';
import { ENDING } from '../locales/ending.ts';
import { MENUS } from '../locales/menus.ts';
import { CONTROL_NAMES } from '../locales/play.ts';
import { VIEWER } from '../locales/replays.ts';
import { useFeed } from './parts/board.tsx';
import { Button, IconButton } from './parts/button.tsx';
import { Deck, RateButton } from './parts/deck.tsx';
import { useShell } from './shell.ts';

const BETWEEN_LEVELS_MS = 1200;

/** The bot plays a level or a mode. Nothing of it is saved or recorded. */
export function Watch({ options }: { options: GameOptions }): VNode {
  const { say, sandbox, bot } = useShell();
  const [seed, setSeed] = useState(options.seed ?? Date.now() >>> 0);
  const [rate, setRate] = useState(1);
  const [isRunning, setRunning] = useState(true);
  const { rules } = MODES[(options.mode ?? 'campaign') as ModeName];
  const loop = useMemo(() => sandbox({ rules, ...options, seed }, true), [seed]);
  const status = useFeed(loop, (snapshot) => snapshot.status);
  const hasEnded = status === 'won' || status === 'over';

  useEffect(() => {
    if (!isRunning || hasEnded) return;
    if (status === 'levelPassed') {
      const timer = setTimeout(() => loop.game.press('confirm'), BETWEEN_LEVELS_MS);
      return () => clearTimeout(timer);
    }
    const sides = loop.game.rival ? (['player', 'rival'] as const) : (['player'] as const);
    const driving = bot().then(({ drive }) => {
      loop.start(rate);
      return sides.map((side) => drive(loop, side, rate));
    });
    return () => void driving.then((stops) => [...stops, loop.stop].forEach((stop) => stop()));
  }, [loop, rate, isRunning, status]);

  return (
    <Deck
      title={say(MENUS.watch)}
      feed={loop}
      hasHold={loop.game.setup.hold}
      onHidden={() => setRunning(false)}
    >
      <div class="transport">
        <p role="status">
          {status === 'levelPassed' && say(ENDING.levelPassed, { n: loop.snapshot().level })}
          {hasEnded && say(status === 'won' ? ENDING.finished : ENDING.over)}
        </p>
        {hasEnded ? (
          <Button onClick={() => setSeed((seed + 1) >>> 0)}>{say(VIEWER.again)}</Button>
        ) : (
          <IconButton
            icon={isRunning ? 'pause' : 'play'}
            label={say(isRunning ? CONTROL_NAMES.pause : VIEWER.run)}
            onClick={() => setRunning(!isRunning)}
          />
        )}
        <RateButton rate={rate} onChange={setRate} />
      </div>
    </Deck>
  );
}
