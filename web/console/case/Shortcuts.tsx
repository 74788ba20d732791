import type { ReactElement } from "react";
import { defineWords, useWords } from "../../shared/words.js";

const WORDS = defineWords({
  "zh-CN": {
    label: "个案的各个部分",
    parts: { step: "概况", chat: "对话", contact: "联系", actions: "处理", timeline: "记录" },
  },
  en: {
    label: "Parts of the case",
    parts: { step: "Top", chat: "Chat", contact: "Phone", actions: "Actions", timeline: "History" },
  },
});

/** On a phone the case is long, and the chat's own scrolling catches the thumb. */
export function Shortcuts(): ReactElement {
  const { label, parts } = useWords(WORDS);

  return (
    <nav className="shortcuts" aria-label={label}>
      {Object.entries(parts).map(([part, name]) => (
        <button
          key={part}
          type="button"
          onClick={() => document.getElementById(`case-${part}`)?.scrollIntoView()}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}
