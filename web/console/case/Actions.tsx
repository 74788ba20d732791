import { type ReactElement, useState } from "react";
import { useWords } from "../../shared/words.js";
import { Problem } from "../parts/Problem.js";
import { Panel } from "../parts/Screen.js";
import { useAction } from "../requests.js";
import { useStaff } from "../session.js";
import { ActionDialog, type FormAction } from "./ActionDialog.js";
import { ACTION_WORDS } from "./action-words.js";
import { type OpenCase, useCase } from "./open-case.js";

function offered({ view, inCharge }: OpenCase): FormAction[] {
  if (!inCharge) return ["notes"];
  if (view.state === "waiting") return ["calls", "notes", "referrals", "hand-over", "close"];
  return ["hold", "calls", "notes", "referrals", "hand-over", "release", "close"];
}

export function Actions(): ReactElement {
  const words = useWords(ACTION_WORDS);
  const { api, may } = useStaff();
  const open = useCase();
  const [chosen, setChosen] = useState<FormAction | null>(null);
  const [done, setDone] = useState(false);
  const { run, busy, error } = useAction();
  const { id, code } = open.view;

  function choose(action: FormAction): void {
    setDone(false);
    setChosen(action);
  }

  const save = (): Promise<void> => api.download(`/cases/${id}/export`, `incident-${code}.json`);

  return (
    <Panel
      id="case-actions"
      title={words.title}
      actions={
        <p className="hint" role="status">
          {done && words.done}
        </p>
      }
    >
      <div className="actions">
        {offered(open).map((action) => (
          <button key={action} type="button" className="button" onClick={() => choose(action)}>
            {words.names[action]}
          </button>
        ))}
        {(open.mine || may("cases.supervise")) && (
          <button type="button" className="button" disabled={busy} onClick={() => run(save)}>
            {words.export}
          </button>
        )}
      </div>
      <Problem error={error} />
      {chosen && (
        <ActionDialog action={chosen} onDone={() => setDone(true)} onClose={() => setChosen(null)} />
      )}
    </Panel>
  );
}
