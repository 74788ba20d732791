import { type ReactElement, useState } from "react";
import { defineWords, useLocale, useWords } from "../../shared/words.js";
import { Panel } from "../parts/Screen.js";
import { useTimes } from "../time.js";
import { describeEvent } from "./event-words.js";
import { useCase } from "./open-case.js";
import { Quote } from "./Quote.js";

const SHOWN_AT_FIRST = 6;

const WORDS = defineWords({
  "zh-CN": {
    title: "时间线",
    order: "最新的在最前",
    all: (count: number): string => `显示全部 ${count} 条`,
    abridged: "记录太长，中间一段只在导出的文件里。",
  },
  en: {
    title: "Timeline",
    order: "Newest first",
    all: (count) => `Show all ${count}`,
    abridged: "This record is very long. Its middle is only in the export.",
  },
});

export function Timeline(): ReactElement {
  const words = useWords(WORDS);
  const locale = useLocale();
  const times = useTimes();
  const { timeline } = useCase().view;
  const [whole, setWhole] = useState(false);

  // What colleagues wrote for one another is never folded away.
  const shown = [...timeline]
    .reverse()
    .filter(
      ({ event }, index) =>
        whole || index < SHOWN_AT_FIRST || event.type === "note" || ("note" in event && event.note),
    );

  return (
    <Panel id="case-timeline" title={words.title} actions={<p className="hint">{words.order}</p>}>
      <ol className="timeline">
        {shown.map(({ seq, at, event }) => {
          const { line, who, quote } = describeEvent(event, locale);

          return (
            <li key={seq}>
              <p className="hint">
                {times.moment(at)} {who && `· ${who}`}
              </p>
              <p>{line}</p>
              {quote && <Quote text={quote} />}
            </li>
          );
        })}
      </ol>
      {shown.length < timeline.length && (
        <button type="button" className="button quiet" onClick={() => setWhole(true)}>
          {words.all(timeline.length)}
        </button>
      )}
      {whole && (timeline.at(-1)?.seq ?? 0) > timeline.length && <p className="hint">{words.abridged}</p>}
    </Panel>
  );
}
