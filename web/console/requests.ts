import { useCallback, useEffect, useRef, useState } from "react";
import { followEvents } from "../shared/event-stream.js";
import { asRequestError, type RequestError } from "../shared/http.js";
import { STAFF_API } from "./api.js";
import { useStaff } from "./session.js";

export interface Fetched<T> {
  data: T | undefined;
  error: RequestError | null;
  reload(): void;
  set(data: T): void;
}

/** Reads `path`, and again every `refreshEvery` milliseconds if that is given. A null path reads nothing. */
export function useFetched<T>(path: string | null, refreshEvery?: number): Fetched<T> {
  const { api } = useStaff();
  const [answer, setAnswer] = useState<{ path: string | null; data: T }>();
  const [error, setError] = useState<RequestError | null>(null);
  const newest = useRef(0);

  const reload = useCallback(async (): Promise<void> => {
    if (path === null) return;
    const ticket = ++newest.current;

    try {
      const data = await api.get<T>(path);
      if (ticket !== newest.current) return;
      setAnswer({ path, data });
      setError(null);
    } catch (fault) {
      if (ticket === newest.current) setError(asRequestError(fault));
    }
  }, [api, path]);

  useEffect(() => {
    void reload();
    if (refreshEvery === undefined) return;

    const timer = setInterval(reload, refreshEvery);
    return () => clearInterval(timer);
  }, [reload, refreshEvery]);

  return {
    data: answer?.path === path ? answer.data : undefined,
    error,
    reload,
    set: (data) => setAnswer({ path, data }),
  };
}

export interface Action {
  /** Resolves to whether the work succeeded. A failure is kept in `error`. */
  run(work: () => Promise<unknown>): Promise<boolean>;
  busy: boolean;
  error: RequestError | null;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<RequestError | null>(null);

  async function run(work: () => Promise<unknown>): Promise<boolean> {
    setBusy(true);
    setError(null);

    try {
      await work();
      return true;
    } catch (fault) {
      setError(asRequestError(fault));
      return false;
    } finally {
      setBusy(false);
    }
  }
  return { run, busy, error };
}

/** Follows a stream, and returns why it is down, if it is. `onEvent` must keep its identity. */
export function useStream(
  path: string | null,
  onEvent: (event: string, data: unknown) => void,
): RequestError | null {
  const { expire } = useStaff();
  const [drop, setDrop] = useState<RequestError | null>(null);

  useEffect(() => {
    if (path === null) return;
    let line = new AbortController();

    const connect = (): void => {
      line.abort();
      line = new AbortController();

      void followEvents({
        path: () => STAFF_API + path,
        signal: line.signal,
        onEvent(event, data) {
          setDrop(null);
          onEvent(event, data);
        },
        onDrop(error) {
          setDrop(error);
          if (!error.temporary) line.abort();
          if (error.status === 401) expire();
        },
      });
    };

    // A phone that slept or changed networks holds a dead line, and would not notice for a while.
    const wake = (): void => {
      if (document.visibilityState === "visible") connect();
    };
    const page = new AbortController();
    const { signal } = page;
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", connect, { signal });
    addEventListener("offline", () => setDrop(asRequestError("offline")), { signal });
    connect();

    return () => {
      page.abort();
      line.abort();
    };
  }, [path, onEvent, expire]);

  return drop;
}
