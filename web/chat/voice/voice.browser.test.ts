import type { Browser } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { accessibilityFaults, launchBrowser } from "../../../test/support/browser.js";
import { openChat } from "../../../test/support/chat-page.js";
import { startService } from "../../../test/support/service.js";
import { installBrokenSpeechModel } from "../../../test/support/voice.js";

const RECORD = "按住说话，或点一下开始";

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser([
    "--use-fake-device-for-media-stream",
    "--use-file-for-fake-audio-capture=no-such-file-so-silence.wav",
    "--deny-permission-prompts",
  ]);
});
afterAll(() => browser.close());

async function openVoice({ model = true, permissions = ["microphone"] } = {}) {
  const service = await startService({ config: { signals: { voice: true } } });
  onTestFinished(() => service.close());
  if (model) installBrokenSpeechModel(service.dataDir);

  const chat = await openChat(browser, service, { permissions });
  const posts: string[] = [];
  await chat.agree();
  chat.context.on("request", (request) => request.method() === "POST" && posts.push(request.url()));
  await chat.press("用语音说");

  async function chooseServer() {
    await chat.page.getByLabel("交给服务器").check();
    await chat.press("同意并开始");
  }
  async function typingWorks() {
    await chat.press("改用打字");
    await chat.say("你好");
    expect((await chat.messages()).map(({ text }) => text)).toContain("你好");
  }
  return { ...chat, posts, chooseServer, typingWorks };
}

describe("speaking, when something is missing", () => {
  it("names a missing model, and typing works", async () => {
    const chat = await openVoice({ model: false });

    await chat.sees("careloop models pull");
    await chat.typingWorks();
  });

  it("explains a refused microphone, and typing works", async () => {
    const chat = await openVoice({ permissions: [] });
    await chat.chooseServer();
    await chat.press(RECORD);

    await chat.sees("没有拿到麦克风权限");
    await chat.typingWorks();
  });

  it("points to the server when the device cannot run the model", async () => {
    const chat = await openVoice();
    await chat.press("开始");

    await chat.sees("这台设备带不动语音识别");
    expect(await accessibilityFaults(chat.page)).toEqual([]);
  });

  it("makes no message of silence, and sends nothing after a cancel", async () => {
    const chat = await openVoice();
    await chat.chooseServer();

    await chat.button(RECORD).press("Enter");
    await chat.press("说完了，点这里");
    await chat.sees("没听到说话声");

    await chat.button(RECORD).hover();
    await chat.page.mouse.down();
    await chat.sees("松开结束，上滑取消");
    await chat.page.mouse.move(200, 300);
    await chat.sees("松开就取消");
    await chat.page.mouse.up();
    await chat.button(RECORD).waitFor();

    expect(await chat.page.locator(".voice [role=alert]").count()).toBe(0);
    expect(chat.posts).toEqual([]);
  });

  it("asks for each consent by itself, unticked", async () => {
    const chat = await openVoice();
    const tone = chat.page.locator(".voice").getByRole("checkbox");
    expect(await tone.isChecked()).toBe(false);
    expect(await accessibilityFaults(chat.page)).toEqual([]);

    await chat.chooseServer();
    await chat.press("语音设置");
    expect(await chat.get("/v1/voice")).toMatchObject({ consents: { voice: false, server_speech: true } });

    await tone.check();
    await chat.page.getByLabel("在这台设备上").check();
    await chat.press("开始");
    await chat.button(RECORD).waitFor();
    expect(await chat.get("/v1/voice")).toMatchObject({ consents: { voice: true, server_speech: false } });
  });
});
