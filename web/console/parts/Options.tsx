import type { ReactElement } from "react";

interface OptionsProps {
  legend: string;
  name: string;
  /** By value. */
  labels: Record<string, string>;
  multiple?: boolean;
  defaults?: readonly string[];
  onChoose?(value: string): void;
}

/** Radio buttons or check boxes, each large enough for a thumb. */
export function Options({ legend, name, labels, multiple, defaults, onChoose }: OptionsProps): ReactElement {
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="options">
        {Object.entries(labels).map(([value, label]) => (
          <label className="check" key={value}>
            <input
              type={multiple ? "checkbox" : "radio"}
              name={name}
              value={value}
              required={!multiple}
              defaultChecked={defaults?.includes(value)}
              onChange={() => onChoose?.(value)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
