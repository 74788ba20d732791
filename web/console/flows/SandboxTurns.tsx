import { type ReactElement, useEffect, useRef } from "react";
import { useWords } from "../../shared/words.js";
import { useTimes } from "../time.js";
import type { PlayedTurn, Sandbox } from "./use-sandbox.js";
import { WORDS } from "./wording.js";

function Turn({ turn, sandbox }: { turn: PlayedTurn; sandbox: Sandbox }): ReactElement {
  const words = useWords(WORDS);
  const times = useTimes();
  const { replies, understanding } = turn.scene;
  const gist = [times.moment(turn.now), understanding?.intent.type, understanding?.risk.level];

  return (
    <div className="sandbox-turn">
      <p className={turn.byPerson ? "sandbox-said" : "sandbox-event"}>{turn.told}</p>

      {replies.length === 0 && <p className="hint">{words.nothingSaid}</p>}
      {replies.map(({ key, text, silent }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a turn's replies never change, and two can be alike.
        <p key={index} className="sandbox-reply">
          {text}
          <small>{silent ? `${key} · ${words.silent}` : key}</small>
        </p>
      ))}

      <button
        type="button"
        className="sandbox-gist"
        aria-pressed={turn === sandbox.inspected}
        onClick={() => sandbox.inspect(turn)}
      >
        {gist.filter(Boolean).join(" · ")}
      </button>
    </div>
  );
}

export function SandboxTurns({ sandbox }: { sandbox: Sandbox }): ReactElement {
  const { turns } = sandbox;
  const words = useWords(WORDS);
  const log = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (turns.length > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [turns]);

  return (
    <div className="sandbox-log" role="log" aria-label={words.sandbox} ref={log}>
      {turns.length === 0 && <p className="hint">{words.empty}</p>}
      {turns.map((turn) => (
        <Turn key={turn.sealed} turn={turn} sandbox={sandbox} />
      ))}
    </div>
  );
}
