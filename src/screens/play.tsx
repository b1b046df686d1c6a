import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { MODES, type ModeName } from '../engine/index.ts';
import { CONTROL_NAMES } from '../locales/play.ts';
import type { Control } from '../player/settings.ts';
import type { Outline } from '../render/board.ts';
import { titleOf } from './figures.ts';
import { Choices, Ending, Pad } from './on-demand.tsx';
import { Bar } from './parts/bar.tsx';
import { IconButton } from './parts/button.tsx';
import { ControlButton } from './parts/control-button.tsx';
import { useControls } from './parts/controls.ts';
import { Stage } from './parts/stage.tsx';
import { Pause } from './pause.tsx';
import { isLive, useShell, type Round, type Shell } from './shell.ts';

/** The controls that no gesture reaches, or that the player asked to have as buttons. */
function stripControls(
  { settings }: Shell,
  { loop, info }: Round,
  hasGestures: boolean,
): Control[] {
  const { rules, mode } = loop.game.setup;
  const cannotFlick = !settings.flick && settings.swipeUp !== 'drop';
  const wanted = {
    undo: MODES[mode as ModeName].undo,
    turnHalf: hasGestures && rules === 'modern',
    turnBack: hasGestures && rules === 'modern',
    drop: hasGestures && !info.oneTouch && (settings.dropButton || cannotFlick),
  };
  return (Object.keys(wanted) as (keyof typeof wanted)[]).filter((control) => wanted[control]);
}

function Table({ round }: { round: Round }): VNode {
  const shell = useShell();
  const { say, settings } = shell;
  const { loop, info, phase } = round;
  const { hold, rules } = loop.game.setup;
  const hasPad = !info.oneTouch && settings.scheme === 'buttons';
  const hasGestures = !info.oneTouch && !hasPad;
  const [choices, setChoices] = useState<Outline[]>([]);
  const outlines = useMemo(() => [...choices, ...round.hinted], [choices, round.hinted]);
  const onCommand = (command: 'pause' | 'hint'): void => void round[command]();
  const { surface, cellPx } = useControls({
    seat: isLive(round) ? loop.seat : null,
    hasGestures,
    onCommand: info.oneTouch ? undefined : onCommand,
  });
  // Now, in case the signal is gone by the end of a first visit's game.
  useLayoutEffect(() => void Ending.load().catch(() => {}), []);

  return (
    <main class="play">
      <div class={`table ${settings.hand}`} ref={surface} inert={!isLive(round)}>
        <h1 class="unseen">{titleOf(say, loop.snapshot())}</h1>
        <Bar feed={loop} hasHold={hold} pace={info.pace}>
          <IconButton icon="pause" label={say(CONTROL_NAMES.pause)} onClick={round.pause} />
        </Bar>
        <Stage
          feed={loop}
          id="board"
          outlines={outlines}
          cellPx={cellPx}
          hidesShadow={info.oneTouch}
        >
          {settings.hintButton && !info.oneTouch && (
            <IconButton icon="hint" label={say(CONTROL_NAMES.hint)} onClick={round.hint} />
          )}
          {stripControls(shell, round, hasGestures).map((control) => (
            <ControlButton control={control} />
          ))}
        </Stage>
        {hasPad && <Pad hasExtras={hold || rules === 'modern'} />}
        {info.oneTouch && <Choices round={round} onOutlines={setChoices} />}
      </div>
      {phase === 'countdown' && (
        <p class="countdown" key={round.count} aria-hidden="true">
          {round.count}
        </p>
      )}
      {phase === 'paused' && <Pause round={round} />}
      {phase === 'ended' && <Ending round={round} />}
    </main>
  );
}

export function Play(): VNode | null {
  const { round } = useShell();
  return round && <Table key={round.info.id} round={round} />;
}
