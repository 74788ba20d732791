import { type ReactElement, useId } from "react";

interface OptionsProps<Value extends string> {
  legend: string;
  options: { value: Value; label: string }[];
  value: Value | undefined;
  onChange(value: Value): void;
}

/** Radio buttons drawn as pills. */
export function Options<Value extends string>(props: OptionsProps<Value>): ReactElement {
  const name = useId();

  return (
    <fieldset className="options">
      <legend>{props.legend}</legend>
      <div className="row">
        {props.options.map(({ value, label }) => (
          <label key={value}>
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              onChange={() => props.onChange(value)}
            />
            <span className="button">{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
