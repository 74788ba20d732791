import type { ReactElement } from "react";
import { defineWords, useWords } from "../../shared/words.js";

const WORDS = defineWords({ "zh-CN": { proceed: "继续" }, en: { proceed: "Continue" } });

/** All that is left on the screen after a quick exit. */
export function Cover({ onContinue }: { onContinue(): void }): ReactElement {
  return (
    <main className="cover">
      <button type="button" className="button quiet" onClick={onContinue}>
        {useWords(WORDS).proceed}
      </button>
    </main>
  );
}
