import type { VNode } from 'preact';
import { SHARING } from '../../locales/replays.ts';
import { useShell } from '../shell.ts';
import '../styles/forms.css';

/** How an attempt to hand some text on has ended. */
export interface Handover {
  end: 'shared' | 'copied' | 'saved' | 'cancelled' | 'failed';
  /** What was to be copied, or the name of the file that was saved. */
  text: string;
}

/** Says so where the system did not, and after a failure offers the text to copy by hand. */
export function Outcome({ handover }: { handover: Handover | null }): VNode {
  const { say } = useShell();
  const end = handover?.end;
  const words =
    end && end !== 'shared' && end !== 'cancelled'
      ? say(SHARING[end], { name: handover.text })
      : '';
  return (
    <>
      <p role="status">{words}</p>
      {end === 'failed' && <textarea readOnly aria-label={words} value={handover?.text} />}
    </>
  );
}

/** The address of the game, which links are made from. */
export const siteAddress = (): string => location.origin + location.pathname;
