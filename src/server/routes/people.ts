import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import { z } from "zod";
import { localeSchema } from "../../common/schemas.js";
import { helpLines } from "../../flows/hotlines.js";
import { createRouter, ERRORS, jsonAnswer, jsonBody } from "../router.js";
import { newPersonSchema, serviceSchema } from "../schemas/person.js";
import type { Services } from "../services.js";

/** What needs no token: what the service is, and joining it. */
export function peopleRoutes({
  config,
  content,
  conversations,
  database,
  people,
  clock,
}: Services): OpenAPIHono {
  const router = createRouter();
  const tags = ["Joining"];

  router.openapi(
    createRoute({
      tags,
      method: "get",
      path: "/v1/service",
      summary: "Read the service's name, terms and hotlines",
      request: { query: z.object({ locale: localeSchema.default("zh-CN") }) },
      responses: {
        200: jsonAnswer("It needs no database, so it answers when that is down.", serviceSchema),
        ...ERRORS,
      },
    }),
    (context) => {
      const { locale } = context.req.valid("query");
      return context.json(
        {
          name: config.name[locale],
          ...helpLines(content.region, locale, clock()),
          consents: conversations.offeredConsents(locale),
          requires: config.privacy.require,
          formsOnly: config.formsOnly,
        },
        200,
      );
    },
  );

  router.openapi(
    createRoute({
      tags,
      method: "post",
      path: "/v1/people",
      summary: "Agree to the terms and begin",
      request: { body: jsonBody(newPersonSchema) },
      responses: {
        201: jsonAnswer(
          "The token lasts until it has lain unused for 400 days.",
          z.object({ id: z.string(), token: z.string() }),
        ),
        ...ERRORS,
      },
    }),
    async (context) => {
      const joined = await database.transaction(async (trx) => {
        const { id } = await conversations.enrol(trx, context.req.valid("json"));
        return { id, token: await people.issueToken(trx, id) };
      });
      return context.json(joined, 201);
    },
  );

  return router;
}
