/** Pitches in hertz, one for each beat. Zero is a rest. */
const TUNES = {
  page: [988, 740, 988, 740, 0, 988, 740, 988, 740],
  trouble: [523, 392, 262],
  message: [660, 880],
};
const BEAT_SECONDS = 0.18;
const VOLUME = 0.5;

export type Tune = keyof typeof TUNES;

export interface Alarm {
  /** Whether the browser lets the page make a sound now. */
  audible(): boolean;
  subscribe(onChange: () => void): () => void;
  /** Works only in answer to a tap or a key. */
  unlock(): Promise<void>;
  play(tune: Tune): void;
}

function sound(audio: AudioContext, pitch: number, start: number): void {
  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
  const volume = new GainNode(audio, { gain: 0 });

  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
  volume.gain.setValueAtTime(VOLUME, start + BEAT_SECONDS - 0.04);
  volume.gain.linearRampToValueAtTime(0, start + BEAT_SECONDS);
  oscillator.connect(volume).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + BEAT_SECONDS);
}

export function createAlarm(): Alarm {
  const changes = new EventTarget();
  let audio: AudioContext | undefined;
  const audible = (): boolean => audio?.state === "running";

  async function unlock(): Promise<void> {
    if (audible()) return;

    if (!audio) {
      // Otherwise an iPhone's silent switch mutes the page.
      const { audioSession } = navigator as { audioSession?: { type: string } };
      if (audioSession) audioSession.type = "playback";

      audio = new AudioContext();
      audio.addEventListener("statechange", () => changes.dispatchEvent(new Event("change")));
    }

    // Older iPhones unlock only if something starts playing within the tap itself.
    const silence = new AudioBufferSourceNode(audio, { buffer: audio.createBuffer(1, 1, audio.sampleRate) });
    silence.connect(audio.destination);
    silence.start();
    await audio.resume().catch(() => undefined);
  }

  // Any tap will do, the one on "Sign in" too. It also mends the sound after a phone call has cut it off.
  for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlock, { capture: true });

  return {
    audible,
    unlock,

    subscribe(onChange) {
      changes.addEventListener("change", onChange);
      return () => changes.removeEventListener("change", onChange);
    },

    play(tune) {
      if (!audio || !audible()) return;
      if ("vibrate" in navigator) navigator.vibrate(tune === "page" ? [400, 200, 400] : 150);

      for (const [beat, pitch] of TUNES[tune].entries()) {
        if (pitch > 0) sound(audio, pitch, audio.currentTime + beat * BEAT_SECONDS);
      }
    },
  };
}
