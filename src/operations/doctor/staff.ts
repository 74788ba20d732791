import { hasAdministrator, NO_ADMINISTRATOR } from "../../duty/notices.js";
import type { Foundation } from "../../foundation/foundation.js";
import { silentDuty } from "../silent-duty.js";
import { ok, type Verdict, warning } from "./finding.js";

export async function checkStaff(foundation: Foundation): Promise<Verdict> {
  const members = await silentDuty(foundation).accounts.list();
  if (hasAdministrator(members)) return ok("There is an administrator.");
  return warning(NO_ADMINISTRATOR.says, NO_ADMINISTRATOR.fix);
}
