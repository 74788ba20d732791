import { destination, type Logger, pino } from "pino";

/** An error's message and fields can quote a person's words or a secret URL, so only its kind and place are kept. */
function withoutContent(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };

  const frames = error.stack?.split("\n").filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return {
    type: error.name,
    code: (error as NodeJS.ErrnoException).code,
    stack: frames?.slice(0, 8).map((line) => line.trim()),
  };
}

export function createLog(level: string): Logger {
  const stream = destination({ fd: 2, sync: true });

  // A log that cannot be written, on a full disk, must not stop the service.
  stream.on("error", () => {});
  return pino({ level, base: undefined, serializers: { err: withoutContent } }, stream);
}
