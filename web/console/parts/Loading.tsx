import type { ReactElement } from "react";
import type { RequestError } from "../../shared/http.js";
import { defineWords, useWords } from "../../shared/words.js";
import { Problem } from "./Problem.js";

const WORDS = defineWords({
  "zh-CN": { loading: "正在加载……", retry: "再试一次" },
  en: { loading: "Loading…", retry: "Try again" },
});

interface LoadingProps {
  error?: RequestError | null;
  retry?(): void;
}

export function Loading({ error, retry }: LoadingProps): ReactElement {
  const words = useWords(WORDS);
  if (!error) return <p className="hint">{words.loading}</p>;

  return (
    <div className="spread">
      <Problem error={error} />
      {retry && (
        <button type="button" className="button" onClick={retry}>
          {words.retry}
        </button>
      )}
    </div>
  );
}
