import { Component, type ReactElement, type ReactNode, Suspense } from "react";
import { defineWords, useWords } from "../../shared/words.js";

const WORDS = defineWords({
  "zh-CN": { failed: "这部分暂时打不开。右上角的“求助”仍然可以用。", reload: "重新加载" },
  en: { failed: "This part won't open just now. Help, at the top, still works.", reload: "Reload" },
});

function Failed(): ReactElement {
  const words = useWords(WORDS);

  return (
    <div className="column notice" role="alert">
      <p>{words.failed}</p>
      <button type="button" className="button" onClick={() => location.reload()}>
        {words.reload}
      </button>
    </div>
  );
}

/** A part that fails to load or to draw must not take the help button down with it. */
export class Boundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? <Failed /> : <Suspense>{this.props.children}</Suspense>;
  }
}
