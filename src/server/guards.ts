import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { CareloopError } from "../common/errors.js";

/** Room for a message of 20,000 characters, each escaped at its longest, or a year of wearable days. */
const MAX_BODY_BYTES = 512 * 1024;

/** Audio has a limit of its own. */
const OWN_LIMIT = "/v1/voice/transcripts";

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data:",
  "media-src 'self' blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join("; ");

const API_HEADERS = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
const PAGE_HEADERS = {
  "Content-Security-Policy": CONTENT_SECURITY_POLICY,
  "Permissions-Policy": "microphone=(self), camera=(self), geolocation=()",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Referrer-Policy": "no-referrer",
  "X-Content-Type-Options": "nosniff",
};

export const protectiveHeaders: MiddlewareHandler = (context, next) => {
  const headers = context.req.path.startsWith("/v1/") ? API_HEADERS : PAGE_HEADERS;
  for (const [name, value] of Object.entries(headers)) context.header(name, value);
  return next();
};

const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new CareloopError(
      "too_large",
      `A request may be ${MAX_BODY_BYTES / 1024} kB, and a message 20000 characters.`,
      413,
    );
  },
});

export const limitedBody: MiddlewareHandler = (context, next) => {
  // A stated length is checked without touching the body, which would slow every request.
  const stated = Number(context.req.header("content-length") ?? Number.POSITIVE_INFINITY);
  const needsNoCheck =
    context.req.method === "GET" || stated <= MAX_BODY_BYTES || context.req.path === OWN_LIMIT;
  return needsNoCheck ? next() : limitBody(context, next);
};
