import type { Clock } from "../common/time.js";
import type { Transaction } from "../store/database.js";
import type { AuditAction } from "./audit-actions.js";
import type { Keyring } from "./keyring.js";

export interface AuditEntry {
  /** `staff:ID`, `integration:ID`, `person`, `cli` or `system`. */
  actor: string;
  action: AuditAction;
  /** Whose data it was. Stored one-way. */
  personId?: string;
  /** Stored encrypted. `caseId` is absent when records were read with no case. */
  detail?: { role?: string; caseId?: string; reason?: string; note?: string };
}

export interface Audit {
  /** Make it the transaction's last lock: every writer waits for the chain. */
  record(trx: Transaction, entry: AuditEntry): Promise<void>;
}

export function createAudit(options: { keyring: Keyring; clock: Clock }): Audit {
  const { keyring, clock } = options;

  return {
    async record(trx, { actor, action, personId, detail = {} }) {
      await trx.lock("audit");
      const last = await trx.sql
        .selectFrom("audit")
        .select(["seq", "link"])
        .orderBy("seq", "desc")
        .limit(1)
        .executeTakeFirst();

      const seq = (last?.seq ?? 0) + 1;
      const at = clock();
      const subject = personId ? keyring.ref("audit", personId) : null;
      const sealed = keyring.system.seal(detail, "audit");
      const link = keyring.signAudit(
        JSON.stringify([last?.link ?? "", seq, at, actor, action, subject, sealed.toString("base64")]),
      );

      await trx.sql.insertInto("audit").values({ seq, at, actor, action, subject, sealed, link }).execute();
    },
  };
}
