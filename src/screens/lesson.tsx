import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Action } from '../engine/index.ts';
import { LESSON } from '../locales/lesson.ts';
import { MENUS } from '../locales/menus.ts';
import { Board } from './parts/board.tsx';
import { Button, Icon } from './parts/button.tsx';
import { useControls } from './parts/controls.ts';
import { Page } from './parts/page.tsx';
import { useShell } from './shell.ts';

/** Each step is done after so many of its actions. */
const STEPS: { name: keyof typeof LESSON; actions: Action[]; times: number }[] = [
  { name: 'move', actions: ['left', 'right'], times: 2 },
  { name: 'turn', actions: ['turn', 'turnBack'], times: 1 },
  { name: 'lower', actions: ['down'], times: 2 },
  { name: 'drop', actions: ['drop'], times: 1 },
];

/** Teaches each gesture by having the player do it, on a board where nothing falls by itself. */
export function Lesson({ then }: { then?: VNode }): VNode {
  const { say, sandbox, markSeen, replace, back } = useShell();
  const loop = useMemo(
    () => sandbox({ mode: 'zen', rows: 14, columns: 11, start: { board: [], queue: 'LTJ' } }),
    [],
  );
  const [{ step }, setDone] = useState({ step: 0, times: 0 });
  const current = STEPS[step];
  // Once the lesson is done, Space and Enter belong to the button again.
  const onCommand = (command: string): void => void (command === 'pause' && back());
  const { surface, cellPx } = useControls({
    seat: current ? loop.seat : null,
    hasGestures: true,
    onCommand,
  });

  useLayoutEffect(() => {
    loop.start();
    loop.on((event) => {
      if (event.type !== 'input') return;
      setDone((done) => {
        const wanted = STEPS[done.step];
        if (!wanted?.actions.includes(event.input[1])) return done;
        const times = done.times + 1;
        return times < wanted.times ? { ...done, times } : { step: done.step + 1, times: 0 };
      });
    });
    return loop.stop;
  }, []);

  function leave(): void {
    markSeen('lesson');
    if (then) replace(then);
    else back();
  }

  return (
    <Page title={say(MENUS.help)} isFitted>
      <div class="lesson" ref={surface}>
        <p aria-live="polite">
          {current && <small>{`${step + 1} / ${STEPS.length}`} </small>}
          {say(LESSON[current?.name ?? 'done'])}
        </p>
        <Board feed={loop} cellPx={cellPx} />
        {current && (
          <i class={`finger ${current.name}`} key={step}>
            {current.name !== 'turn' && <Icon name={current.actions.at(-1) as 'right'} />}
          </i>
        )}
      </div>
      <Button primary={!current} onClick={leave}>
        {say(current ? LESSON.skip : LESSON.finish)}
      </Button>
    </Page>
  );
}
