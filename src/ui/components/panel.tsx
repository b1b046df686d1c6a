import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useFocus } from './page.tsx';

interface PanelProps {
  title: string;
  /** It came up by itself. */
  isSudden?: boolean;
  /** Its buttons do not answer yet. */
  isGuarded?: boolean;
  children: ComponentChildren;
}

/** A message that covers the screen under it. */
export function Panel({ title, isSudden, isGuarded, children }: PanelProps): VNode {
  const id = useId();
  return (
    <div
      class={isSudden ? 'panel sudden' : 'panel'}
      role={isSudden ? 'alertdialog' : 'dialog'}
      aria-modal="true"
      aria-labelledby={id}
      ref={useFocus<HTMLDivElement>(`${title}${isGuarded}`)}
    >
      <fieldset disabled={isGuarded} role="none">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        {children}
      </fieldset>
    </div>
  );
}
