import { careloopCommand } from "./connected/command.js";
import { emotionCommand, historyTool, TOOL_NAME } from "./emotion-command.js";
import { hooksOf } from "./hooks.js";
import type { Hooks, HostApi } from "./host.js";
import { missingPermission } from "./permissions.js";
import { Plugin } from "./plugin.js";
import { backgroundService } from "./service.js";

function register(api: HostApi): void {
  const plugin = new Plugin(api);
  for (const problem of [missingPermission(api.config), ...plugin.settings.problems]) {
    if (problem) plugin.warn(problem);
  }

  const hooks = hooksOf(plugin);
  for (const name of Object.keys(hooks) as (keyof Hooks)[]) api.on(name, hooks[name]);

  api.registerCommand(emotionCommand(plugin));
  api.registerTool((context) => historyTool(plugin, context), { name: TOOL_NAME });
  api.registerService(backgroundService(plugin));
  if (plugin.settings.server) api.registerCommand(careloopCommand(plugin));
}

export default { id: "careloop", name: "Careloop", register };
