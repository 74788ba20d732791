import { type PointerEvent, type ReactElement, useEffect, useRef, useState } from "react";
import { useWords } from "../../shared/words.js";
import type { RecorderControl } from "./use-recorder.js";
import { WORDS } from "./words.js";

/** Let go before this much was recorded, a press is a tap, and the recording goes on. */
const SHORTEST_HOLD_SECONDS = 0.4;
const SLIDE_TO_CANCEL_PIXELS = 70;

interface RecordButtonProps {
  recorder: RecorderControl;
  disabled: boolean;
}

export function RecordButton({ recorder, disabled }: RecordButtonProps): ReactElement {
  const words = useWords(WORDS);
  const [hold, setHold] = useState<{ top: number; slidAway: boolean } | null>(null);
  const pressStarted = useRef(false);
  const button = useRef<HTMLButtonElement>(null);

  // Focus falls to the page when the step before this one goes, or while the button is disabled.
  useEffect(() => {
    if (!disabled && document.activeElement === document.body) button.current?.focus();
  }, [disabled]);

  function press(event: PointerEvent<HTMLButtonElement>): void {
    pressStarted.current = recorder.state === "idle" && event.button === 0 && !disabled;
    setHold(pressStarted.current ? { top: event.clientY, slidAway: false } : null);
    if (!pressStarted.current) return;

    event.currentTarget.setPointerCapture(event.pointerId);
    recorder.start();
  }

  function move(event: PointerEvent): void {
    if (hold) setHold({ ...hold, slidAway: hold.top - event.clientY > SLIDE_TO_CANCEL_PIXELS });
  }

  function release(): void {
    if (hold?.slidAway) recorder.cancel();
    else if (hold && recorder.seconds >= SHORTEST_HOLD_SECONDS) recorder.finish();
    setHold(null);
  }

  // A keyboard or a screen reader clicks with no press before it.
  function click(clicks: number): void {
    const alreadyHandled = pressStarted.current && clicks > 0;
    pressStarted.current = false;
    if (alreadyHandled) return;

    if (recorder.state === "idle") recorder.start();
    else recorder.finish();
  }

  function label(): string {
    if (recorder.state === "idle") return words.record;
    if (recorder.state === "opening") return words.opening;
    if (!hold) return words.finish;
    return hold.slidAway ? words.releaseToCancel : words.release;
  }

  return (
    <button
      ref={button}
      type="button"
      className={`button voice-record ${hold?.slidAway ? "danger" : "primary"}`}
      disabled={disabled && recorder.state === "idle"}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={() => setHold(null)}
      onClick={(event) => click(event.detail)}
      onKeyDown={(event) => event.key === "Escape" && recorder.cancel()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {label()}
    </button>
  );
}
