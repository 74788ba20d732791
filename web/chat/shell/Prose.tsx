import type { ReactElement } from "react";

const LIST_ITEM = /^(?:[·•]|\d+\.) /;

/** Plain text with room between its lines, and a hanging indent for those that are a list. It is never markup. */
export function Prose({ text, className = "" }: { text: string; className?: string }): ReactElement {
  const lines = text.split("\n").filter((line) => line.trim() !== "");

  return (
    <div className={`prose ${className}`}>
      {lines.map((line, index) => {
        const marker = LIST_ITEM.exec(line)?.[0];

        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of one text never change places
          <p key={index}>
            {marker && <span>{marker}</span>}
            {`${line.slice(marker?.length)} `}
          </p>
        );
      })}
    </div>
  );
}
