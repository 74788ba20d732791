import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parentPort } from "node:worker_threads";
import { gunzipSync } from "node:zlib";
import type { InferenceSession, Tensor } from "onnxruntime-web";

/** The worker's side of inference, for the native runtime and for the WebAssembly one alike. */

export const LANGUAGES = ["zh", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface Input {
  language: Language;
  ids: number[];
  /** Where the question begins, or the length if there is none. */
  questionAt: number;
}

export interface Output {
  logits: Float32Array;
  /** A row for each token of the message, [CLS] and [SEP] included. */
  tokens?: Float32Array;
}

export type Request = Input & { id: number };
export type Answer = (Output & { id: number }) | { id: number; error: string };

export interface Runtime {
  InferenceSession: Pick<typeof InferenceSession, "create">;
  Tensor: typeof Tensor;
}

/** One thread leaves the other cores to the server, and with no arena a long message's memory is given back. */
const OPTIONS = { intraOpNumThreads: 1, interOpNumThreads: 1, enableCpuMemArena: false };

export async function openSessions(
  runtime: Runtime,
  folder: string,
): Promise<(input: Input) => Promise<Output>> {
  const sessions = new Map<Language, InferenceSession>();
  for (const language of LANGUAGES) {
    const weights = gunzipSync(await readFile(join(folder, `${language}.onnx.gz`)));
    sessions.set(language, await runtime.InferenceSession.create(weights, OPTIONS));
  }

  return async ({ language, ids, questionAt }) => {
    const tensor = (values: number[]): Tensor =>
      new runtime.Tensor("int64", BigInt64Array.from(values, BigInt), [1, ids.length]);
    const feeds = {
      input_ids: tensor(ids),
      token_type_ids: tensor(ids.map((_, at) => Number(at >= questionAt))),
    };
    const { logits, tokens } = (await sessions.get(language)?.run(feeds)) ?? {};
    return { logits: logits?.data as Float32Array, tokens: tokens?.data as Float32Array };
  };
}

export async function serveInference(runtime: Runtime, folder: string): Promise<void> {
  const infer = await openSessions(runtime, folder);

  parentPort?.on("message", ({ id, ...input }: Request) =>
    infer(input).then(
      (output) => parentPort?.postMessage({ id, ...output }),
      (error: unknown) => parentPort?.postMessage({ id, error: String(error) }),
    ),
  );
}
