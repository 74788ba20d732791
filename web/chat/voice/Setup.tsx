import { type FormEvent, type ReactElement, useState } from "react";
import { useWords } from "../../shared/words.js";
import { type SpeechModel, sizeOf } from "./model-files.js";
import type { Place } from "./preferences.js";
import { setConsent, type VoiceOffer, type VoicePurpose } from "./voice-api.js";
import { WORDS } from "./words.js";

interface SetupProps {
  offer: VoiceOffer;
  model: SpeechModel;
  token: string;
  place: Place | null;
  onDone(place: Place, consents: VoiceOffer["consents"]): void;
  onClose(): void;
}

/** Asks before anything large is fetched, and before any sound or number leaves the page. */
export function Setup({ offer, model, token, place: earlier, onDone, onClose }: SetupProps): ReactElement {
  const words = useWords(WORDS);
  const [place, setPlace] = useState(earlier ?? "device");
  const [emotion, setEmotion] = useState(offer.consents.voice);
  const [state, setState] = useState<"open" | "saving" | "failed">("open");

  const wordingOf = (purpose: VoicePurpose): VoiceOffer["wording"][number] | undefined =>
    offer.wording.find((consent) => consent.purpose === purpose);
  const server = wordingOf("server_speech");
  const tone = offer.emotion ? wordingOf("voice") : undefined;

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    setState("saving");

    // Another of the person's devices may still use the server, so only leaving it here withdraws that consent.
    const keepsServer = offer.consents.server_speech && earlier !== "server";
    const consents = { voice: emotion, server_speech: place === "server" || keepsServer };
    try {
      for (const purpose of ["voice", "server_speech"] as const) {
        if (consents[purpose] !== offer.consents[purpose])
          await setConsent(token, purpose, consents[purpose]);
      }
      onDone(place, consents);
    } catch {
      setState("failed");
    }
  }

  function option(value: Place, title: string, hint: string): ReactElement {
    return (
      <label className="check voice-option">
        <input type="radio" name="place" checked={place === value} onChange={() => setPlace(value)} />
        <span>
          {title}
          <span className="hint">{hint}</span>
        </span>
      </label>
    );
  }

  return (
    <form className="voice-step" onSubmit={save}>
      <div className="voice-step voice-options">
        <fieldset className="voice-step">
          <legend>{words.where}</legend>
          {option("device", words.onDevice, words.onDeviceHint(Math.round(sizeOf(model) / 1e6)))}
          {server && option("server", words.onServer, place === "server" ? server.text : words.onServerHint)}
        </fieldset>

        {tone && (
          <label className="check voice-option voice-tone">
            <input type="checkbox" checked={emotion} onChange={(event) => setEmotion(event.target.checked)} />
            <span>
              {tone.title}
              {words.optional}
              <span className="hint">{tone.text}</span>
            </span>
          </label>
        )}
      </div>

      {state === "failed" && (
        <p className="problem" role="alert">
          {words.notSaved}
        </p>
      )}
      <div className="voice-actions">
        <button type="button" className="button quiet" onClick={onClose}>
          {words.type}
        </button>
        <button type="submit" className="button primary" disabled={state === "saving"}>
          {place === "server" ? words.agreeAndBegin : words.begin}
        </button>
      </div>
    </form>
  );
}
