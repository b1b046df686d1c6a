import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { MENUS } from '../../locales/menus.ts';
import { useShell } from '../shell.ts';
import { IconButton } from './button.tsx';

/** The first screen is in the HTML already, so it neither swings in nor takes the focus. */
let isFirstScreen = true;

/** Puts the focus where a keyboard or a screen reader should start, whenever `key` changes. */
export function useFocus<Box extends HTMLElement>(key: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  useLayoutEffect(() => {
    const find = (query: string): HTMLElement | null | undefined =>
      box.current?.querySelector(query);
    const start = find('.primary:enabled') ?? find('h1, h2');
    if (!isFirstScreen) start?.focus({ preventScroll: true });
    isFirstScreen = false;
  }, [key]);
  return box;
}

interface PageProps {
  title: string;
  /** There is no screen to go back to. */
  isTop?: boolean;
  /** The page does not scroll: its board takes the room that the rest leaves. */
  isFitted?: boolean;
  children: ComponentChildren;
}

export function Page({ title, isTop, isFitted, children }: PageProps): VNode {
  const { say, back } = useShell();
  const motion = useRef(isFirstScreen ? '' : ' turnstile').current;
  return (
    <main class={`page${motion}${isFitted ? ' fitted' : ''}`} ref={useFocus(title)}>
      <header>
        {!isTop && <IconButton icon="back" label={say(MENUS.back)} onClick={back} />}
        <h1 tabIndex={-1}>{title}</h1>
      </header>
      {children}
    </main>
  );
}
