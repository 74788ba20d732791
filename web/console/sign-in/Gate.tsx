import { type ReactElement, type ReactNode, useEffect } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import "./gate.css";

const WORDS = defineWords({ "zh-CN": { name: "Careloop 值班台" }, en: { name: "Careloop duty console" } });

/** The frame around everything that comes before a session. */
export function Gate({ language, children }: { language: ReactNode; children: ReactNode }): ReactElement {
  const { name } = useWords(WORDS);

  useEffect(() => {
    document.title = name;
  }, [name]);

  return (
    <main className="gate stack">
      <div className="spread">
        <p className="brand">
          <img src="/icon.svg" alt="" width="28" height="28" />
          {name}
        </p>
        {language}
      </div>
      <div className="card">{children}</div>
    </main>
  );
}
