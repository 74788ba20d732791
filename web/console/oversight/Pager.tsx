import type { ReactElement } from "react";
import { useWords } from "../../shared/words.js";
import { WORDS } from "./wording.js";

interface PagerProps {
  /** Where each page after the first began. */
  trail: number[];
  next: number | undefined;
  onMove(trail: number[]): void;
}

export function Pager({ trail, next, onMove }: PagerProps): ReactElement | null {
  const words = useWords(WORDS);
  if (trail.length === 0 && next === undefined) return null;

  return (
    <div className="row">
      {trail.length > 0 && (
        <button type="button" className="button" onClick={() => onMove(trail.slice(0, -1))}>
          {words.previous}
        </button>
      )}
      {next !== undefined && (
        <button type="button" className="button" onClick={() => onMove([...trail, next])}>
          {words.next}
        </button>
      )}
    </div>
  );
}
