/**
 * The host loads the plugin several times in one process, each time as a fresh module: commands and message hooks in
 * one copy, prompt hooks and tools in another. What they must share is kept on `globalThis`.
 */

// The build puts its own mark here, so that an upgrade without a restart never meets the old code's objects.
declare const CARELOOP_BUILD: string | undefined;
const SHELF = Symbol.for(
  `careloop.openclaw.${typeof CARELOOP_BUILD === "string" ? CARELOOP_BUILD : "source"}`,
);

export function processWide<Value>(name: string, create: () => Value): Value {
  const holder = globalThis as { [SHELF]?: Map<string, unknown> };
  holder[SHELF] ??= new Map();

  const shelf = holder[SHELF];
  if (!shelf.has(name)) shelf.set(name, create());
  return shelf.get(name) as Value;
}

const MOST_REMEMBERED = 5000;

/** Sets a key, and lets the one that was set longest ago go when the map is full. */
export function remember<Value>(map: Map<string, Value>, key: string, value: Value): void {
  map.delete(key);
  map.set(key, value);

  const [oldest] = map.keys();
  if (map.size > MOST_REMEMBERED && oldest !== undefined) map.delete(oldest);
}
