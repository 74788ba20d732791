import { Component, type ReactElement, type ReactNode, Suspense } from "react";
import { defineWords, useWords } from "../../shared/words.js";

const WORDS = defineWords({
  "zh-CN": { failed: "这部分没能打开。新个案的提醒不受影响。", reload: "重新加载" },
  en: { failed: "This part didn't open. You will still be alerted to new cases.", reload: "Reload" },
});

function Failure(): ReactElement {
  const { failed, reload } = useWords(WORDS);

  return (
    <p className="problem spread" role="alert">
      {failed}
      <button type="button" className="button" onClick={() => location.reload()}>
        {reload}
      </button>
    </p>
  );
}

/** A screen that fails must not take the alarm down with it. */
export class Boundary extends Component<{ children: ReactNode }, { broken: boolean }> {
  override state = { broken: false };

  static getDerivedStateFromError(): { broken: boolean } {
    return { broken: true };
  }

  override render(): ReactNode {
    return this.state.broken ? <Failure /> : <Suspense>{this.props.children}</Suspense>;
  }
}
