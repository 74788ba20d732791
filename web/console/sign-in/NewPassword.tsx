import type { ReactElement } from "react";
import { RequestError } from "../../shared/http.js";
import { defineWords, useWords } from "../../shared/words.js";
import { textOf } from "../form.js";
import { Field } from "../parts/Field.js";

const WORDS = defineWords({
  "zh-CN": { label: "新密码", hint: "至少 10 个字符。一句好记的话就很合适。", again: "再输入一次" },
  en: { label: "New password", hint: "10 characters or more. A few words work well.", again: "Once more" },
});

export function newPasswordOf(form: FormData): string {
  const password = textOf(form, "password");
  if (password !== textOf(form, "again"))
    throw new RequestError(400, "passwords_differ", "The passwords differ.");
  return password;
}

export function NewPassword(): ReactElement {
  const { label, hint, again } = useWords(WORDS);

  return (
    <>
      <Field label={label} hint={hint} name="password" type="password" autoComplete="new-password" required />
      <Field label={again} name="again" type="password" autoComplete="new-password" required />
    </>
  );
}
