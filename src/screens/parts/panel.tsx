import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { MENUS } from '../../locales/menus.ts';
import { useShell } from '../shell.ts';
import { Button } from './button.tsx';
import { useFocus } from './page.tsx';

const GUARD_MS = 700;
const QUIET_MS = 400;

/** True until the player's hands have been still for a moment. */
function useGuard(isWanted: boolean): boolean {
  const [isGuarding, setGuarding] = useState(isWanted);
  useLayoutEffect(() => {
    if (!isGuarding) return;
    const earliest = performance.now() + GUARD_MS;
    let timer = 0;
    function wait(): void {
      clearTimeout(timer);
      timer = window.setTimeout(
        setGuarding,
        Math.max(QUIET_MS, earliest - performance.now()),
        false,
      );
    }
    wait();
    const types = ['pointerdown', 'keydown'];
    for (const type of types) addEventListener(type, wait, true);
    return () => {
      clearTimeout(timer);
      for (const type of types) removeEventListener(type, wait, true);
    };
  }, [isGuarding]);
  return isGuarding;
}

interface PanelProps {
  title: string;
  /** It came up by itself, so a tap that was meant for the last piece must not answer it. */
  isSudden?: boolean;
  children: ComponentChildren;
}

/** A message that covers the screen under it. */
export function Panel({ title, isSudden = false, children }: PanelProps): VNode {
  const id = useId();
  const isGuarding = useGuard(isSudden);
  return (
    <div
      class={isSudden ? 'panel sudden' : 'panel'}
      role={isSudden ? 'alertdialog' : 'dialog'}
      aria-modal="true"
      aria-labelledby={id}
      ref={useFocus<HTMLDivElement>(`${title}${isGuarding}`)}
    >
      <fieldset disabled={isGuarding} role="none">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </fieldset>
    </div>
  );
}

interface QuestionProps {
  title: string;
  note: string;
  yes: string;
  onAnswer(isYes: boolean): void;
}

/** Asks before something that cannot be taken back. The safe answer has the focus. */
export function Question({ title, note, yes, onAnswer }: QuestionProps): VNode {
  const { say } = useShell();
  return (
    <Panel title={title}>
      <p>{note}</p>
      <div class="buttons">
        <Button onClick={() => onAnswer(true)}>{yes}</Button>
      </div>
      <Button primary onClick={() => onAnswer(false)}>
        {say(MENUS.cancel)}
      </Button>
    </Panel>
  );
}
