import type { ReactNode } from "react";

const DIGITS = /(\+?\d[\d -]{1,18}\d)/;

export function dialled(number: string): string {
  return number.replace(/[^\d+]/g, "");
}

/** The text, with each run of digits that `isPhoneNumber` accepts made tappable. */
export function withPhoneLinks(text: string, isPhoneNumber: (digits: string) => boolean): ReactNode[] {
  // Splitting on a pattern with one group puts its matches at the odd places.
  return text.split(DIGITS).map((part, index) => {
    if (index % 2 === 0 || !isPhoneNumber(dialled(part))) return part;

    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: the pieces of one text never change places
      <a key={index} href={`tel:${dialled(part)}`}>
        {part}
      </a>
    );
  });
}
