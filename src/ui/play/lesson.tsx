import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { followLesson, LESSON_GAME, LESSON_STEPS } from '../../session/lesson.ts';
import { Board } from '../components/board.tsx';
import { Button, Icon } from '../components/button.tsx';
import { Page } from '../components/page.tsx';
import { useGames, useNavigation, useProfile, useWords } from '../contexts.ts';
import { useAtom } from '../hooks.ts';
import type { Screens } from '../routes.ts';
import { useControls } from './controls.ts';

/** Teaches each gesture by having the player do it, on a board where nothing falls by itself. */
export function Lesson({ then }: Screens['lesson']): VNode {
  const t = useWords();
  const { sandbox } = useGames();
  const { markSeen } = useProfile();
  const { replace, back } = useNavigation();
  const loop = useMemo(() => sandbox(LESSON_GAME), []);
  const step = useAtom(useMemo(() => followLesson(loop), []));
  const current = LESSON_STEPS[step];
  // Once the lesson is done, Space and Enter belong to the button again.
  const onCommand = (command: string): void => void (command === 'pause' && back());
  const { surface, view } = useControls({
    game: current ? loop : null,
    hasGestures: true,
    onCommand,
  });

  useLayoutEffect(() => {
    loop.start();
    return loop.stop;
  }, []);

  function leave(): void {
    markSeen('lesson');
    if (then) replace(then);
    else back();
  }

  return (
    <Page title={t.menus.help} isFitted>
      <div class="lesson" ref={surface}>
        <p aria-live="polite">
          {current && <small>{`${step + 1} / ${LESSON_STEPS.length}`} </small>}
          {t.lesson[current?.name ?? 'done']}
        </p>
        <Board feed={loop} view={view} />
        {current && (
          <i class={`finger ${current.name}`} key={step}>
            {current.name !== 'turn' && <Icon name={current.actions.at(-1) as 'right'} />}
          </i>
        )}
      </div>
      <Button primary={!current} onClick={leave}>
        {current ? t.lesson.skip : t.lesson.finish}
      </Button>
    </Page>
  );
}
