import type { Assistant } from "../conversation/assistant.js";
import { createModelAssistant } from "../conversation/model-assistant.js";
import type { Foundation } from "../foundation/foundation.js";
import { createLog } from "../foundation/log.js";
import { openModelClient } from "../llm/client.js";
import { loadGuard } from "../resources/guard.js";

type AssistantOptions = Pick<Foundation, "config"> & Partial<Pick<Foundation, "clock" | "log" | "database">>;

/** The slower helpers that the configuration asks for. */
export async function loadAssistants(options: AssistantOptions): Promise<Assistant[]> {
  const { config, clock = Date.now, database } = options;
  const settings = config.llm;
  if (!settings || config.formsOnly) return [];

  const client = await openModelClient(settings, clock);
  const log = options.log ?? createLog("warn");
  return [createModelAssistant({ settings, client, guard: loadGuard(config), clock, log, database })];
}
