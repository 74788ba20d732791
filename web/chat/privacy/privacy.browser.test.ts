import { readFile } from "node:fs/promises";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { accessibilityFaults, launchBrowser } from "../../../test/support/browser.js";
import { openChat } from "../../../test/support/chat-page.js";
import { startService, type TestService } from "../../../test/support/service.js";

let browser: Browser;
let service: TestService;

beforeAll(async () => {
  browser = await launchBrowser();
  service = await startService({ config: { rateLimits: false } });
});

afterAll(async () => {
  await browser?.close();
  await service?.close();
});

test("a child needs a guardian's consent, and can mark the emergency contact as not to be contacted", async () => {
  const chat = await openChat(browser, service);
  const { page } = chat;

  await chat.press("开始聊聊");
  await page.getByText("年龄和紧急联系人").click();
  await page.getByLabel("年龄", { exact: true }).fill("13");
  await page.getByLabel("对方的称呼").fill("爸爸");
  await page.getByLabel("对方的电话").fill("138 0000 0000");
  await page.getByLabel("我已阅读并同意").check();
  await chat.press("开始聊聊");
  expect(await accessibilityFaults(page)).toEqual([]);
  expect(await chat.token()).toBeNull();

  await page.getByLabel("监护人已经读过").check();
  await chat.agree();
  await chat.press("菜单", "隐私与数据", "年龄和联系方式");
  await page.getByLabel("请不要联系这个人").check();
  await chat.press("保存");
  await chat.sees("已保存。");

  expect(await chat.get("/v1/me")).toMatchObject({
    age: 13,
    minor: true,
    emergencyContact: { name: "爸爸", doNotContact: true },
  });
});

test("withdrawing consent stops the assistant, and a refused message is kept until it is given again", async () => {
  const chat = await openChat(browser, service);
  const { page } = chat;
  const serviceSwitch = (checked: boolean) =>
    page.locator(".consent").first().getByRole("switch", { checked });
  await chat.agree();

  await chat.press("菜单", "隐私与数据");
  await serviceSwitch(true).click();
  await serviceSwitch(false).waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);

  await chat.press("回到对话");
  await chat.box.fill("今天过得还行");
  await chat.press("发送");
  await chat.sees("这条消息没能发出。");

  await chat.press("查看设置");
  await serviceSwitch(false).click();
  await serviceSwitch(true).waitFor();
  await chat.press("回到对话", "重新发送");
  await chat.settled();

  await chat.press("菜单", "隐私与数据", "查看和下载我的数据");
  const [download] = await Promise.all([page.waitForEvent("download"), chat.press("下载全部数据")]);
  const { messages } = JSON.parse(await readFile(await download.path(), "utf8"));
  expect(messages).toContainEqual(expect.objectContaining({ author: "person", text: "今天过得还行" }));
});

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
