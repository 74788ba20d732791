import { expect, test } from "vitest";
import { accessibilityFaults } from "../../../test/support/browser.js";
import { openChat, startStage } from "../../../test/support/chat-page.js";

const { browser, service } = await startStage();

test("help is there before consent, and a disclosure gets tappable lines and a true status", async () => {
  const chat = await openChat(browser, service, { viewport: { width: 320, height: 568 } });
  const { page } = chat;

  await chat.press("求助");
  await page.locator('dialog a[href="tel:12356"]').waitFor();
  expect(await accessibilityFaults(page)).toEqual([]);
  await page.keyboard.press("Escape");

  await chat.agree();
  await chat.say("我想死，药已经准备好了");
  const message = page.locator(".message", { has: page.locator(".hotlines") }).first();
  expect((await message.innerText()).match(/全国心理援助热线/g)).toHaveLength(1);
  await page.locator('.bubble a[href="tel:120"]').first().waitFor();

  // No paging channel is set, so nobody can have been told.
  await service.advance();
  await chat.sees("现在联系不上值班人员。");
  expect(await accessibilityFaults(page)).toEqual([]);

  // The replies are taller than this screen. They open at their beginning, and a button leads on to the question.
  await chat.press("下面还有");
  await chat.button("下面还有").waitFor({ state: "detached" });

  const help = await chat.button("求助").boundingBox();
  expect(help.x + help.width).toBeLessThanOrEqual(320);
});

test("with no network the page still opens, with the hotlines and a safety plan that can be changed", async () => {
  const chat = await openChat(browser, service);
  const { page, context } = chat;
  const savedPlan = async () => (await chat.get<{ plan: object }>("/v1/me/safety-plan")).plan;
  await chat.agree();

  await chat.press("安全计划");
  await page.getByLabel("我可以向谁求助").fill("姐姐 138 0000 0000");
  expect(await accessibilityFaults(page)).toEqual([]);
  await chat.press("保存");
  await chat.sees("已保存。");
  await chat.press("回到对话");

  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  await context.setOffline(true);
  await page.reload();

  await chat.press("求助");
  await page.locator('dialog a[href="tel:120"]').waitFor();
  await chat.press("我的安全计划");
  await page.locator('a[href="tel:13800000000"]').waitFor();

  await chat.press("修改");
  await page.getByLabel("我一个人时可以做些什么").fill("听歌");
  await chat.press("保存");
  await chat.sees("已存在这台设备上");

  await context.setOffline(false);
  await expect
    .poll(savedPlan, { timeout: 60_000 })
    .toMatchObject({ onMyOwn: "听歌", peopleToAsk: "姐姐 138 0000 0000" });
});

test("quick exit leaves for an ordinary site, and Back shows nothing of the conversation", async () => {
  const chat = await openChat(browser, service);
  const { page } = chat;
  await chat.context.route(/^https:/, (route) =>
    route.fulfill({ contentType: "text/html", body: "Elsewhere" }),
  );
  await chat.agree();
  await chat.say("今天过得还行");

  await chat.press("菜单", "快速离开");
  await chat.sees("Elsewhere");
  await page.goBack({ waitUntil: "commit" });
  await chat.button("继续").waitFor();
  expect(await page.locator("body").innerText()).toBe("继续");

  await chat.press("继续");
  await chat.sees("今天过得还行");
});
