import { type ReactElement, type ReactNode, useEffect, useId, useRef } from "react";

interface ScreenProps {
  title: ReactNode;
  /** Beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function Screen({ title, actions, children }: ScreenProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);

  // A screen reader learns that the screen has changed.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);

  return (
    <div className="screen stack">
      <div className="spread">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {actions}
      </div>
      {children}
    </div>
  );
}

/** A card under a heading. */
export function Panel({ id, title, actions, children }: ScreenProps & { id?: string }): ReactElement {
  const heading = useId();

  return (
    <section id={id} className="card stack" aria-labelledby={heading}>
      <div className="spread">
        <h2 id={heading}>{title}</h2>
        {actions}
      </div>
      {children}
    </section>
  );
}
