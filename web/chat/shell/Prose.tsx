import type { ReactElement } from "react";

import { withPhoneLinks } from "../help/phone-links.js";

const LIST_ITEM = /^(?:[·•]|\d+\.) /;

interface ProseProps {
  text: string;
  className?: string;
  /** Numbers to make tappable, as they are dialled. */
  phoneNumbers?: string[];
}

/** Plain text with room between its lines, and a hanging indent for those that are a list. It is never markup. */
export function Prose({ text, className = "", phoneNumbers = [] }: ProseProps): ReactElement {
  const lines = text.split("\n").filter((line) => line.trim() !== "");

  return (
    <div className={`prose ${className}`}>
      {lines.map((line, index) => {
        const marker = LIST_ITEM.exec(line)?.[0];

        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines of one text never change places
          <p key={index}>
            {marker && <b>{marker}</b>}
            <span>
              {withPhoneLinks(`${line.slice(marker?.length)} `, (digits) => phoneNumbers.includes(digits))}
            </span>
          </p>
        );
      })}
    </div>
  );
}
