import { useEffect } from "react";

/** Keeps the screen on where the browser allows it, because a locked phone stops the page and its sound. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;

    // The browser lets go whenever the page is hidden.
    const hold = (): void => {
      if (document.visibilityState === "visible")
        lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    document.addEventListener("visibilitychange", hold);
    hold();

    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
