import type { VNode } from 'preact';
import type { FieldProps } from './select.tsx';

export function Toggle({ label, value, onChange }: FieldProps<boolean>): VNode {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </label>
  );
}

interface SliderProps extends FieldProps<number> {
  range: { min: number; max: number; step: number };
  /** The value in words. */
  reading: string;
}

export function Slider({ label, value, onChange, range, reading }: SliderProps): VNode {
  return (
    <label class="row">
      <span>{label}</span>
      <span class="quiet" aria-hidden="true">
        {reading}
      </span>
      <input
        type="range"
        {...range}
        value={value}
        aria-valuetext={reading}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** Holds text, not a number, so that whatever was typed can be refused by name. */
export function NumberField({
  label,
  value,
  onChange,
  isWrong,
}: FieldProps<string> & { isWrong: boolean }): VNode {
  return (
    <label class="row">
      <span>{label}</span>
      <input
        type="text"
        inputMode="numeric"
        value={value}
        aria-invalid={isWrong}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
