import type { ReactElement } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import { Screen } from "../shell/Screen.js";
import { RecoveryCode } from "./RecoveryCode.js";

const WORDS = defineWords({
  "zh-CN": {
    title: "恢复码",
    intro:
      "这里没有账号和密码。换手机或清理浏览器之后，只有恢复码能帮你找回记录：在首页点“我有恢复码”就可以。",
  },
  en: {
    title: "Recovery code",
    intro:
      "There's no account or password here. If you change phones or clear your browser, only this code can bring back your records: choose “I have a recovery code” on the first screen.",
  },
});

export default function RecoveryScreen(): ReactElement {
  return (
    <Screen {...useWords(WORDS)} parent="privacy">
      <RecoveryCode />
    </Screen>
  );
}
