import { useCallback, useEffect, useState } from "react";
import { asRequestError, type RequestError } from "../shared/http.js";
import { useSession } from "./session.js";

export interface Action {
  state: "idle" | "busy" | "done" | "failed";
  error: RequestError | undefined;
  run(work: () => Promise<unknown>): void;
}

/** Follows something that the person asked for, so that a screen can say how it went. */
export function useAction(): Action {
  const [outcome, setOutcome] = useState<Omit<Action, "run">>({ state: "idle", error: undefined });

  const run = useCallback((work: () => Promise<unknown>): void => {
    setOutcome({ state: "busy", error: undefined });
    work().then(
      () => setOutcome({ state: "done", error: undefined }),
      (error: unknown) => setOutcome({ state: "failed", error: asRequestError(error) }),
    );
  }, []);

  return { ...outcome, run };
}

export interface Loaded<T> {
  data: T | undefined;
  error: RequestError | undefined;
  reload(): void;
}

export function useLoaded<T>(path: string): Loaded<T> {
  const { api } = useSession();
  const { error, run } = useAction();
  const [data, setData] = useState<T>();

  const reload = useCallback(() => run(() => api.call<T>("GET", path).then(setData)), [api, path, run]);
  useEffect(reload, [reload]);

  return { data, error, reload };
}
