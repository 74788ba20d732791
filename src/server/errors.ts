import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import { CareloopError } from "../common/errors.js";
import { isDiskFull } from "../store/faults.js";

function explained(error: Error): CareloopError {
  if (error instanceof CareloopError) return error;
  if (error instanceof HTTPException && error.status < 500)
    return new CareloopError("invalid_request", error.message || "The request cannot be read.", error.status);
  if (isDiskFull(error))
    return new CareloopError(
      "storage_full",
      "The server's disk is full, and nothing was saved. Send it again later.",
      507,
    );
  return new CareloopError(
    "unavailable",
    "The service could not finish this. It is safe to send again.",
    503,
  );
}

export function answerError(log: Logger, error: Error, context: Context): Response {
  const { code, message, status } = explained(error);
  if (status >= 500) log.error({ err: error, route: context.req.routePath }, "a request failed");
  return context.json({ error: { code, message } }, status as ContentfulStatusCode);
}
