export interface ServerEvent {
  event: string;
  data: string;
}

/** Reads server-sent events from text that may be cut anywhere. Each call returns the events that it completed. */
export function createEventParser(): (chunk: string) => ServerEvent[] {
  let unfinished = "";
  let event = "message";
  let data: string[] = [];

  return (chunk) => {
    const lines = (unfinished + chunk).split(/\r?\n/);
    const events: ServerEvent[] = [];
    unfinished = lines.pop() ?? "";

    for (const line of lines) {
      if (line.startsWith("event:")) event = line.slice("event:".length).trim();
      if (line.startsWith("data:")) data.push(line.slice("data:".length).replace(/^ /, ""));
      if (line !== "") continue;

      if (data.length > 0) events.push({ event, data: data.join("\n") });
      event = "message";
      data = [];
    }

    return events;
  };
}
