import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useNavigation, useWords } from '../contexts.ts';
import { IconButton } from './button.tsx';

/** The first screen is in the HTML already, so it neither swings in nor takes the focus. */
const useIsFirstScreen = (): boolean => useRef(useNavigation().isFirstScreen).current;

/** Puts the focus where a keyboard or a screen reader should start, whenever `key` changes. */
export function useFocus<Box extends HTMLElement>(key: unknown): RefObject<Box | null> {
  const box = useRef<Box>(null);
  const isFirstScreen = useIsFirstScreen();
  useLayoutEffect(() => {
    const find = (query: string): HTMLElement | null | undefined =>
      box.current?.querySelector(query);
    const start = find('.primary:enabled') ?? find('h1, h2');
    if (!isFirstScreen) start?.focus({ preventScroll: true });
  }, [key]);
  return box;
}

interface PageProps {
  title: string;
  /** There is no screen to go back to. */
  isTop?: boolean;
  /** The page does not scroll: its board takes the room that the rest leaves. */
  isFitted?: boolean;
  /** Another page is about to take its place, so it shows only if that takes a while. */
  isWaiting?: boolean;
  children?: ComponentChildren;
}

/** A screen with a title. It is scrolled as the player left it. */
export function Page({ title, isTop, isFitted, isWaiting, children }: PageProps): VNode {
  const t = useWords();
  const { back, visit } = useNavigation();
  const page = useFocus<HTMLElement>(title);
  const entrance = useIsFirstScreen() ? '' : 'turnstile';
  const scrollKey = `scroll ${title}`;
  useLayoutEffect(() => {
    const top = visit.memory.get(scrollKey);
    if (top) page.current!.scrollTop = Number(top);
  }, [scrollKey]);
  return (
    <main
      class={`page ${isWaiting ? 'waiting' : entrance}${isFitted ? ' fitted' : ''}`}
      ref={page}
      onScroll={({ currentTarget }) => visit.memory.set(scrollKey, currentTarget.scrollTop)}
    >
      <header>
        {!isTop && <IconButton icon="back" label={t.menus.back} onClick={back} />}
        <h1 tabIndex={-1}>{title}</h1>
      </header>
      {children}
    </main>
  );
}
