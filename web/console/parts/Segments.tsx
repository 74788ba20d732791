import type { ReactElement } from "react";

interface SegmentsProps<Value extends string> {
  label: string;
  options: [value: Value, label: string][];
  chosen: Value;
  onChoose(value: Value): void;
}

/** Switches what a screen shows. */
export function Segments<Value extends string>(props: SegmentsProps<Value>): ReactElement {
  return (
    <fieldset className="segments" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === props.chosen}
          onClick={() => props.onChoose(value)}
        >
          {label}
        </button>
      ))}
    </fieldset>
  );
}
