import { download, request } from "../shared/http.js";

/** Requests made as one person. */
export interface Api {
  token: string;
  headers: Record<string, string>;
  call<T = void>(method: string, path: string, body?: unknown): Promise<T>;
  download(path: string, fileName: string): Promise<void>;
}

export function createApi(token: string): Api {
  const headers = { authorization: `Bearer ${token}` };

  return {
    token,
    headers,
    call: (method, path, body) => request(method, path, { body, headers }),
    download: (path, fileName) => download(path, fileName, { headers }),
  };
}
