import type { VNode } from 'preact';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

interface SelectProps<Value> extends FieldProps<Value> {
  choices: readonly Value[];
  nameOf(choice: Value): string;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): VNode {
  const { label, value, onChange, choices, nameOf } = props;
  return (
    <label class="row">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]!)}
      >
        {choices.map((choice) => (
          <option value={choice}>{nameOf(choice)}</option>
        ))}
      </select>
    </label>
  );
}
