import { useSyncExternalStore } from "react";

function subscribe(onChange: () => void): () => void {
  addEventListener("hashchange", onChange);
  return () => removeEventListener("hashchange", onChange);
}

/** The parts of the address after `#/`. Whatever a chat app has added after them is dropped. */
export function usePlace(): string[] {
  const hash = useSyncExternalStore(subscribe, () => location.hash);
  const [, path = ""] = /^#\/([\w/-]*)/.exec(hash) ?? [];
  return path.split("/");
}

export function caseAddress(id: string): string {
  return `#/cases/${id}`;
}
