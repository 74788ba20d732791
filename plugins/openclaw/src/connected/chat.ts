import type { Plugin } from "../plugin.js";
import type { ServerSettings } from "../settings.js";
import type { Speaker } from "../speaker.js";
import { Server } from "./server.js";

/** A private chat that can be connected. */
export interface Chat {
  plugin: Plugin;
  speaker: Speaker;
  server: Server;
  answers: ServerSettings["answers"];
}

/** Null with no server, and where Careloop must not speak: in a group, in incognito, or to nobody in particular. */
export function chatOf(plugin: Plugin, speaker: Speaker): Chat | null {
  const { server } = plugin.settings;
  const isPrivate = speaker.group === null && speaker.senderId !== null && !speaker.incognito;
  return server && isPrivate
    ? { plugin, speaker, server: new Server(server), answers: server.answers }
    : null;
}
