import { expect, test } from "vitest";
import { accessibilityFaults } from "../../../test/support/browser.js";
import { openChat, startStage } from "../../../test/support/chat-page.js";

const { browser, service } = await startStage({ config: { signals: { face: true } } }, [
  "--use-fake-device-for-media-stream",
]);

test("the camera needs consent, shows that it is on, loads three models only then, and stops when told", async () => {
  const chat = await openChat(browser, service, { permissions: ["camera"], serviceWorkers: "block" });
  const addresses: string[] = [];
  chat.context.on("request", (request) => addresses.push(request.url()));
  await chat.agree();

  await chat.press("让助手留意表情");
  await chat.button("同意并继续").waitFor();
  expect(await chat.page.locator("video").count()).toBe(0);
  expect(addresses.filter((address) => /face[.-]/.test(address))).toEqual([]);

  await chat.press("同意并继续");
  await chat.sees("摄像头已打开");
  await chat.page.getByText("先不看表情").waitFor({ timeout: 90_000 });
  expect(await accessibilityFaults(chat.page)).toEqual([]);

  const origin = await service.listen();
  const weights = addresses.flatMap((address) => /\w+(?=\.bin)/.exec(address) ?? []);
  expect(weights.sort()).toEqual(["blazeface", "emotion", "facemesh"]);
  expect(addresses.filter((address) => !address.startsWith(origin))).toEqual([]);

  const track = await chat.page
    .locator("video")
    .evaluateHandle((video) => video.srcObject.getVideoTracks()[0]);
  expect(await track.evaluate(({ readyState }) => readyState)).toBe("live");
  await chat.press("关掉");
  await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe("ended");
});

test("a refused camera is explained, and typing still works", async () => {
  const chat = await openChat(browser, service, { permissions: [] });
  await chat.agree();
  await chat.press("让助手留意表情", "同意并继续");
  await chat.sees("打字聊不受影响");
  expect(await chat.page.getByText("摄像头已打开").count()).toBe(0);

  await chat.say("你好");
  expect((await chat.messages()).map(({ text }) => text)).toContain("你好");
});
