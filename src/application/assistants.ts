import type { Config } from "../config/config.js";
import type { Assistant } from "../conversation/assistant.js";

/** The slower helpers that the configuration asks for. */
export async function loadAssistants(_options: { config: Config }): Promise<Assistant[]> {
  return [];
}
