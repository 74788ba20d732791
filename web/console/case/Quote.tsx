import { type ReactElement, useState } from "react";
import { defineWords, useWords } from "../../shared/words.js";

const LONGEST_SHOWN = 400;

const WORDS = defineWords({ "zh-CN": { whole: "展开全文" }, en: { whole: "Show all of it" } });

export function isLong(text: string): boolean {
  return text.length > LONGEST_SHOWN;
}

/** Someone's exact words. A long letter is folded, so that it cannot push the rest of the case away. */
export function Quote({ text }: { text: string }): ReactElement {
  const words = useWords(WORDS);
  const [unfolded, setUnfolded] = useState(false);
  if (unfolded || !isLong(text)) return <blockquote className="verbatim">{text}</blockquote>;

  return (
    <blockquote className="verbatim">
      {[...text].slice(0, LONGEST_SHOWN / 2).join("")}…{" "}
      <button type="button" className="button" onClick={() => setUnfolded(true)}>
        {words.whole}
      </button>
    </blockquote>
  );
}
