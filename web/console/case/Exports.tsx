import { type ReactElement, useState } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import { textOf } from "../form.js";
import { FormDialog } from "../parts/FormDialog.js";
import { Options } from "../parts/Options.js";
import { useStaff } from "../session.js";
import { useCase } from "./open-case.js";

const WORDS = defineWords({
  "zh-CN": {
    title: "导出",
    save: "下载",
    what: "导出什么",
    caution: "文件没有加密，请按机构的规定保管。每次导出都会留下记录。",
    incident: "事件记录：时间线和对话（JSON）",
    scales: { csv: "问卷结果：表格（CSV）", fhir: "问卷结果：给医院系统（FHIR）" },
  },
  en: {
    title: "Export",
    save: "Download",
    what: "What to export",
    caution: "The file is not encrypted, so keep it as your centre's rules say. Each export is recorded.",
    incident: "The incident: timeline and chat (JSON)",
    scales: {
      csv: "Questionnaire results, as a table (CSV)",
      fhir: "Questionnaire results, for a hospital (FHIR)",
    },
  },
});

export function Exports(): ReactElement {
  const words = useWords(WORDS);
  const { api } = useStaff();
  const { id, code, erased } = useCase().view;
  const [open, setOpen] = useState(false);
  const labels = { incident: words.incident, ...(!erased && words.scales) };

  function save(form: FormData): Promise<void> {
    const what = textOf(form, "what");
    if (what === "incident") return api.download(`/cases/${id}/export`, `incident-${code}.json`);

    const fileName = `scales-${code}.${what === "csv" ? "csv" : "json"}`;
    return api.download(`/cases/${id}/scales?format=${what}`, fileName);
  }

  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        {words.title}
      </button>
      {open && (
        <FormDialog title={words.title} submit={words.save} onSubmit={save} onClose={() => setOpen(false)}>
          <p className="hint">{words.caution}</p>
          <Options legend={words.what} name="what" labels={labels} defaults={["incident"]} />
        </FormDialog>
      )}
    </>
  );
}
