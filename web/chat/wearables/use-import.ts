import { useEffect, useState } from "react";
import type { ImportNews, ImportTask } from "./import.worker.js";

export type ImportState = ImportNews | { state: "idle" } | { state: "unavailable" };

/** Reads a task's files. Changing the task, or leaving the screen, ends the reading at once. */
export function useImport(task: ImportTask | undefined): ImportState {
  const [latest, setLatest] = useState<{ task: ImportTask; news: ImportState }>();

  useEffect(() => {
    if (!task) return;

    const worker = new Worker(new URL("./import.worker.ts", import.meta.url), { type: "module" });
    worker.onerror = () => setLatest({ task, news: { state: "unavailable" } });
    worker.onmessage = ({ data: news }: MessageEvent<ImportNews>) => {
      setLatest({ task, news });
      if (news.state !== "reading") worker.terminate();
    };
    worker.postMessage(task);
    return () => worker.terminate();
  }, [task]);

  if (!task) return { state: "idle" };
  return latest?.task === task ? latest.news : { state: "reading", percent: 0 };
}
