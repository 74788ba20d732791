import type { ReactElement } from "react";
import { defineWords, useWords } from "../../shared/words.js";
import { Field } from "../parts/Field.js";

const WORDS = defineWords({
  "zh-CN": { label: "验证码", hint: "验证器应用里的 6 位数字。" },
  en: { label: "Code", hint: "The six digits in your authenticator app." },
});

export function CodeField({ focus = true }: { focus?: boolean }): ReactElement {
  return (
    <Field
      {...useWords(WORDS)}
      name="code"
      inputMode="numeric"
      autoComplete="one-time-code"
      maxLength={12}
      autoFocus={focus}
      required
    />
  );
}
