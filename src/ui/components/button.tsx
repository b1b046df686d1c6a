import type { ComponentChildren, VNode } from 'preact';

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  back: 'M20 12H5m6-7-7 7 7 7',
  close: 'm6 6 12 12M18 6 6 18',
  pause: 'M9 5v14m6-14v14',
  play: 'M7 5v14l12-7z',
  left: 'm15 5-7 7 7 7',
  right: 'm9 5 7 7-7 7',
  down: 'm5 9 7 7 7-7',
  drop: 'M12 3v13m-6-6 6 6 6-6M5 21h14',
  turn: 'M19 14a7 7 0 1 1-1-6l1 1m0-6v6h-6',
  turnBack: 'M5 14a7 7 0 1 0 1-6L5 9m0-6v6h6',
  turnHalf: 'M5 10a7 7 0 0 1 14-1m0-5v5h-5m5 5a7 7 0 0 1-14 1m0 5v-5h5',
  hold: 'M4 12v8h16v-8M12 3v11m-4-4 4 4 4-4',
  undo: 'M9 4 4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4',
  hint: 'M9 21h6m-6-4v-3a6 6 0 1 1 6 0v3z',
  levels: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z',
  modes: 'M3 12h18v6H3zm6-6h6v12H9z',
  records: 'M5 21v-8m7 8V4m7 17V9',
  settings: 'M3 7h18M3 17h18M9 3v8m6 2v8',
  help: 'M8 9a4 4 0 1 1 6 3l-2 2v2m0 3v2',
  backup: 'M4 14v6h16v-6M12 16V4M8 8l4-4 4 4',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  onClick(): void;
  /** The one thing to tap on its screen. It takes the focus. */
  primary?: boolean;
  disabled?: boolean;
  children: ComponentChildren;
}

export function Button({ primary, children, ...rest }: ButtonProps): VNode {
  return (
    <button class={primary ? 'button primary' : 'button'} {...rest}>
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick?(): void;
  disabled?: boolean;
  'data-control'?: string;
}

export function IconButton({ icon, label, ...rest }: IconButtonProps): VNode {
  return (
    <button class="icon-button" aria-label={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
