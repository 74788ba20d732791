import { expect, test } from "vitest";
import { accessibilityFaults } from "../../../test/support/browser.js";
import { openChat, startStage } from "../../../test/support/chat-page.js";

const { browser, service } = await startStage({ config: { rateLimits: false } });

test("signing out clears the device, the recovery code brings everything to another, and erasing ends it", async () => {
  const shared = await openChat(browser, service);
  await shared.agree();
  await shared.say("今天过得还行");
  await shared.box.fill("写到一半");
  const oldToken = await shared.token();

  await shared.press("菜单", "退出这台设备", "生成恢复码");
  const code = await shared.page.locator("code").innerText();
  await shared.press("退出并清除");
  await shared.sees("已退出");
  expect(await shared.page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await expect
    .poll(async () => (await service.request("GET", "/v1/me", { token: oldToken })).status, {
      timeout: 30_000,
    })
    .toBe(401);

  const own = await openChat(browser, service);
  await own.press("我有恢复码");
  await own.page.getByLabel("恢复码").fill("not the code");
  await own.press("找回我的记录");
  await own.sees("这个恢复码不对");
  await own.page.getByLabel("恢复码").fill(code);
  await own.press("找回我的记录");
  await own.sees("今天过得还行");

  await own.press("菜单", "投诉与反馈");
  await own.page.getByLabel("发生了什么").fill("回复不太合适");
  await own.page.getByLabel("和哪条回复有关").selectOption({ index: 1 });
  await own.press("提交");
  await own.sees("已经收到");

  await own.press("菜单", "隐私与数据", "谁看过我的记录");
  await own.sees("还没有人看过你的记录。");

  const token = await own.token();
  await own.press("返回", "删除我的全部数据");
  await own.page.getByLabel("我明白").check();
  expect(await accessibilityFaults(own.page)).toEqual([]);
  await own.press("永久删除");
  await own.sees("你的数据已经删除");
  expect((await service.request("GET", "/v1/me", { token })).status).toBe(401);
});
