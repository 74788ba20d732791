/** Where speech is turned into text. */
export type Place = "device" | "server";

const PLACE_KEY = "careloop.voice.place";
const DEVICE_KEY = "careloop.voice.device";

// Storage can be switched off, and speaking should work all the same.
function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function keep(key: string, value: string): string {
  try {
    localStorage.setItem(key, value);
  } catch {}
  return value;
}

export function chosenPlace(): Place | null {
  const place = recall(PLACE_KEY);
  return place === "device" || place === "server" ? place : null;
}

export function choosePlace(place: Place): void {
  keep(PLACE_KEY, place);
}

/** A headset and the phone's own microphone get different ids, and neither gives its name away. */
export async function deviceId(microphone: string): Promise<string> {
  const secret = recall(DEVICE_KEY) ?? keep(DEVICE_KEY, crypto.randomUUID());
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(secret + microphone));
  return Array.from(new Uint32Array(digest, 0, 4), (part) => part.toString(36)).join("-");
}
