import { type ComponentProps, type ReactElement, useId } from "react";

interface Labelled {
  label: string;
  hint?: string;
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">): ReactElement {
  const id = useId();

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input id={id} className="input" aria-describedby={hint && `${id}-hint`} {...input} />
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
    </div>
  );
}

export function NoteField({ label, ...area }: { label: string } & ComponentProps<"textarea">): ReactElement {
  const id = useId();

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea id={id} className="input" name="note" rows={3} maxLength={20_000} {...area} />
    </div>
  );
}
