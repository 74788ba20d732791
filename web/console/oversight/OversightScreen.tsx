import type { ReactElement } from "react";
import { useWords } from "../../shared/words.js";
import { Screen } from "../parts/Screen.js";
import { useStaff } from "../session.js";
import { Alerts } from "./Alerts.js";
import { AuditLog } from "./AuditLog.js";
import { Complaints } from "./Complaints.js";
import { Verification } from "./Verification.js";
import { WORDS } from "./wording.js";
import "./oversight.css";

export default function OversightScreen(): ReactElement {
  const words = useWords(WORDS);
  const { may } = useStaff();

  return (
    <Screen title={words.title}>
      <div className="columns">
        <Alerts />
        {may("complaints.read") && <Complaints />}
        {may("audit.read") && <Verification />}
      </div>
      {may("audit.read") && <AuditLog />}
    </Screen>
  );
}
