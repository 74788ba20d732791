import type { CSSProperties, ReactElement, ReactNode } from "react";
import "./player.css";

interface OrbProps {
  /** From 0 to 1. */
  fullness: number;
  warm?: boolean;
  children?: ReactNode;
}

/** A soft disc in two halos, which swells and settles. */
export function Orb({ fullness, warm, children }: OrbProps): ReactElement {
  return (
    <div
      className="orb"
      data-warm={warm || undefined}
      style={{ "--fullness": fullness } as CSSProperties}
      aria-hidden="true"
    >
      <i />
      <i />
      <i />
      <span>{children}</span>
    </div>
  );
}
