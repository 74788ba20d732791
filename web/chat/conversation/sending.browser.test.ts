import { expect, test } from "vitest";
import { accessibilityFaults, DESKTOP } from "../../../test/support/browser.js";
import { openChat, startStage } from "../../../test/support/chat-page.js";

const { browser, service } = await startStage({ config: { rateLimits: false } });

async function ownTexts(chat: Awaited<ReturnType<typeof openChat>>): Promise<string[]> {
  return (await chat.messages()).filter(({ author }) => author === "person").map(({ text }) => text);
}

test("only a real Enter sends: not the one that confirms pinyin, and not an empty or overlong message", async () => {
  const chat = await openChat(browser, service);
  const { page, box } = chat;
  await chat.agree();
  await box.press("Enter");

  const inputMethod = await chat.context.newCDPSession(page);
  await inputMethod.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  await inputMethod.send("Input.dispatchKeyEvent", {
    type: "rawKeyDown",
    key: "Enter",
    windowsVirtualKeyCode: 13,
  });
  await inputMethod.send("Input.insertText", { text: "你好" });

  // Safari has already ended the composition when it reports that Enter.
  await box.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await box.press("Shift+Enter");
  await page.keyboard.insertText("<b>在吗</b>");
  expect(await box.inputValue()).toBe("你好\n<b>在吗</b>");

  await box.press("Enter");
  await chat.settled();
  await chat.sees("<b>在吗</b>");

  await box.fill("长".repeat(20_001));
  await box.press("Enter");
  await chat.sees("一条消息最多 20,000 字");
  expect(await box.inputValue()).toHaveLength(20_001);
  expect(await ownTexts(chat)).toEqual(["你好\n<b>在吗</b>"]);
});

test("a message that fails is kept across a reload, and arrives once though an answer was lost", async () => {
  const chat = await openChat(browser, service, { serviceWorkers: "block" });
  const { page } = chat;
  await chat.agree();

  const ids = new Set<string>();
  let network: "down" | "loses answers" = "down";
  await page.route("**/v1/turns", async (route) => {
    const body = route.request().postDataJSON();
    ids.add(body.id);
    if (network === "loses answers")
      await service.json("POST", "/v1/turns", { token: await chat.token(), body });
    await route.abort();
  });

  await chat.box.fill("今天过得还行");
  await chat.press("发送");
  await chat.sees("还没发出去");
  expect(await accessibilityFaults(page)).toEqual([]);

  // With the stream cut too, the page cannot learn that the server took the message.
  await page.route("**/v1/events*", (route) => route.abort());
  await chat.box.fill("写到一半");
  await page.reload();
  await chat.sees("连接断开了");
  await chat.sees("今天过得还行");
  expect(await chat.box.inputValue()).toBe("写到一半");
  expect(await ownTexts(chat)).toEqual([]);

  network = "loses answers";
  await chat.press("重新发送");
  await expect.poll(() => ownTexts(chat), { timeout: 30_000 }).toEqual(["今天过得还行"]);

  await page.unroute("**/v1/turns");
  await chat.settled();
  expect(ids.size).toBe(1);
  expect(await ownTexts(chat)).toEqual(["今天过得还行"]);
  expect(await page.locator(".message").getByText("今天过得还行", { exact: true }).count()).toBe(1);
});

test("a scale shows its progress, takes a double click as one answer, and can be done by keyboard", async () => {
  const chat = await openChat(browser, service, {
    ...DESKTOP,
    isMobile: false,
    hasTouch: false,
    locale: "en-GB",
  });
  const { page } = chat;
  const question = (number: number) =>
    page.getByRole("progressbar", { name: `Question ${number} of 7` }).last();
  await chat.agree();

  await chat.press("Anxiety (GAD-7)");
  await question(1).waitFor();
  await chat.button("Several days").dblclick();
  await chat.settled();
  expect((await chat.messages()).at(-1).progress).toEqual({ current: 2, total: 7 });
  expect(await page.getByRole("log").textContent()).toContain("Question 2 of 7");
  expect(await accessibilityFaults(page)).toEqual([]);

  for (const number of [2, 3, 4, 5, 6, 7]) {
    await question(number).waitFor();
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
    await chat.settled();
  }

  expect(await page.locator(".score-total").textContent()).toBe("7 / 21");
  expect(await page.locator("body").innerText()).not.toMatch(/\bL[0-3]\b/);

  await chat.press("See it over time");
  await page.locator(".chart canvas").waitFor();
  await page.getByText("See every entry").click();
  expect(await page.getByRole("cell").allTextContents()).toEqual(["7 / 21"]);
  expect(await accessibilityFaults(page)).toEqual([]);
});

test("the sleep diary is one form, and its night appears in the charts", async () => {
  const chat = await openChat(browser, service);
  const { page } = chat;
  await chat.agree();
  await chat.start("睡眠日记");

  for (const [index, value] of ["23:00", "23:30", "30", "40", "06:30", "07:00"].entries()) {
    await page.locator(".form-card .input").nth(index).fill(value);
  }
  await page.getByRole("radio", { name: "一般" }).check();
  await chat.press("填好了");
  await chat.settled();

  await chat.press("菜单", "我的记录");
  await chat.sees("5.8 小时，睡眠效率 73%");
});

test("earlier messages of a long conversation load without moving what is being read", async () => {
  const chat = await openChat(browser, service);
  const { page } = chat;
  await chat.agree();

  const token = await chat.token();
  for (let turn = 0; !(await chat.get<{ more: boolean }>("/v1/messages")).more; turn++) {
    await service.json("POST", "/v1/turns", { token, body: { id: `${turn}`, choice: "@menu" } });
  }
  await page.reload();
  await chat.settled();
  await chat.button("查看更早的消息").scrollIntoViewIfNeeded();

  const reading = await page.locator(".message .bubble").first().elementHandle();
  const top = async () => (await reading.boundingBox()).y;
  const before = await top();
  await chat.press("查看更早的消息");
  await chat.button("查看更早的消息").waitFor({ state: "detached" });
  expect(Math.abs((await top()) - before)).toBeLessThan(10);
});
