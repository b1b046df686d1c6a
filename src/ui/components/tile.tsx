import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { useWords } from '../contexts.ts';
import { Icon, type IconName } from './button.tsx';

interface TileProps {
  label: string;
  onClick(): void;
  icon?: IconName;
  /** Shown on the tile, and read out after its name. */
  detail?: ComponentChildren;
  tone?: 'primary' | 'accent';
  disabled?: boolean;
  children?: ComponentChildren;
}

export function Tile({ label, icon, detail, tone, children, ...rest }: TileProps): VNode {
  const id = useId();
  return (
    <button
      class={`tile ${tone ?? ''}${children ? ' pictured' : ''}`}
      aria-describedby={detail ? id : undefined}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
      <small id={id} aria-hidden="true">
        {detail}
      </small>
      <span>{label}</span>
    </button>
  );
}

export type Fact = [name: string, value: ComponentChildren];

/** Names beside their values. Anything that is not a fact is left out. */
export function Facts({ facts }: { facts: (Fact | false | null | undefined)[] }): VNode {
  const { format } = useWords();
  return (
    <dl class="facts">
      {facts.map(
        (fact) =>
          fact && (
            <div>
              <dt>{fact[0]}</dt>
              <dd>{typeof fact[1] === 'number' ? format.number(fact[1]) : fact[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
