import type { HostConfig } from "./host.js";

function fix(name: string): string {
  return `Run: openclaw config set plugins.entries.careloop.hooks.${name} true`;
}

/** Without these the host drops the prompt hooks, and may say nothing. Null when nothing is missing. */
export function missingPermission(config: HostConfig | undefined): string | null {
  const hooks = config?.plugins?.entries?.careloop?.hooks;

  if (hooks?.allowConversationAccess !== true) {
    return `Nothing is injected, because the plugin may not read conversations. ${fix("allowConversationAccess")}`;
  }
  if (hooks.allowPromptInjection === false) {
    return `Nothing is injected, because the plugin may not add to prompts. ${fix("allowPromptInjection")}`;
  }
  return null;
}
