import type { OpenAPIHono } from "@hono/zod-openapi";
import { CareloopError } from "../common/errors.js";
import { packageVersion } from "../resources/version.js";
import { answerError } from "./errors.js";
import { limitedBody, protectiveHeaders } from "./guards.js";
import { pageRoutes } from "./pages.js";
import { createRouter } from "./router.js";
import { careRoutes } from "./routes/care.js";
import { integrationRoutes } from "./routes/integrations.js";
import { meRoutes } from "./routes/me.js";
import { peopleRoutes } from "./routes/people.js";
import { pushRoutes } from "./routes/push.js";
import { turnRoutes } from "./routes/turns.js";
import { voiceRoutes } from "./routes/voice.js";
import type { Services } from "./services.js";
import { staffRoutes } from "./staff/routes.js";

const ROUTES = [
  peopleRoutes,
  turnRoutes,
  meRoutes,
  careRoutes,
  voiceRoutes,
  pushRoutes,
  integrationRoutes,
  staffRoutes,
];

export function createServer(services: Services): OpenAPIHono {
  const server = createRouter();
  server.onError((error, context) => answerError(services.log, error, context));
  server.notFound((context) =>
    answerError(services.log, new CareloopError("not_found", "There is no such route.", 404), context),
  );
  server.use(protectiveHeaders, limitedBody);

  server.get("/healthz", (context) => context.json({ status: "ok" }));
  for (const routes of ROUTES) server.route("/", routes(services) as OpenAPIHono);

  server.openAPIRegistry.registerComponent("securitySchemes", "person", { type: "http", scheme: "bearer" });
  server.doc31("/openapi.json", { openapi: "3.1.0", info: { title: "Careloop", version: packageVersion() } });
  server.route("/", pageRoutes(services.config.content));
  return server;
}
