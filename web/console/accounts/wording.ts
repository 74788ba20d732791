import { defineWords } from "../../shared/words.js";

export const ACCOUNT_WORDS = defineWords({
  "zh-CN": {
    title: "人员",
    add: "添加同事",
    edit: "修改",
    save: "保存",
    more: "更多操作",
    disabled: "已停用",
    invited: "还没设置密码",
    totp: "两步验证",
    steps: {
      reset: { name: "重置账号", effect: "清除密码和两步验证，在所有设备上退出，并生成新的设置链接。" },
      revoke: { name: "在所有设备上退出", effect: "密码不变，可以重新登录。" },
      disable: { name: "停用", effect: "立即退出且不能再登录，手上的个案会退回队列，班次会变成空缺。" },
      enable: { name: "恢复使用", effect: "这个账号可以重新登录。" },
    },
    invitation: (name: string): string => `把这个链接私下发给 ${name}`,
    invitationHint: "打开它就能设置密码。只能用一次，一天内有效；离开本页后不再显示。",
    link: "设置链接",
    copy: "复制链接",
    copied: "已复制",
  },
  en: {
    title: "Staff",
    add: "Add a colleague",
    edit: "Edit",
    save: "Save",
    more: "More",
    disabled: "Disabled",
    invited: "No password yet",
    totp: "Two-step",
    steps: {
      reset: {
        name: "Reset the account",
        effect:
          "Removes the password and two-step sign-in, signs them out everywhere, and makes a new set-up link.",
      },
      revoke: { name: "Sign out everywhere", effect: "The password stays, and they can sign in again." },
      disable: {
        name: "Disable",
        effect:
          "They are signed out and cannot sign in. Their cases return to the queue, and their shifts become gaps.",
      },
      enable: { name: "Enable", effect: "They can sign in again." },
    },
    invitation: (name) => `Send this link to ${name}, privately`,
    invitationHint:
      "Whoever opens it chooses the password. It works once, for a day, and is not shown again.",
    link: "Set-up link",
    copy: "Copy the link",
    copied: "Copied",
  },
});
