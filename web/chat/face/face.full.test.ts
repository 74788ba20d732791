import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { launchBrowser } from "../../../test/support/browser.js";
import { openChat } from "../../../test/support/chat-page.js";
import { startService, type TestService } from "../../../test/support/service.js";

const [WIDTH, HEIGHT] = [640, 480];
const PORTRAIT = join(process.env.CARELOOP_DATASETS ?? "", "face/astronaut.png");
const folder = mkdtempSync(join(tmpdir(), "careloop-camera-"));
const cameraFile = join(folder, "camera.y4m");

interface Scene {
  /** The middle of each head, from the left. */
  heads: number[];
  brightness?: number;
  tilt?: number;
}

let browser: Browser;
let service: TestService;

/** Draws the portrait's head into one frame of video, which Chromium plays as its camera. */
async function film(scene: Scene) {
  const page = await browser.newPage();
  const planes = await page.evaluate(
    async ({ png, width, height, heads, brightness = 1, tilt = 0 }) => {
      const portrait = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const drawing = new OffscreenCanvas(width, height).getContext("2d");
      drawing.filter = `brightness(${brightness})`;
      drawing.fillStyle = "#999";
      drawing.fillRect(0, 0, width, height);
      for (const middle of heads) {
        drawing.resetTransform();
        drawing.translate(middle, height / 2);
        drawing.rotate((tilt * Math.PI) / 180);
        drawing.drawImage(portrait, 135, 0, 180, 250, -155, -215, 310, 430);
      }

      const { data } = drawing.getImageData(0, 0, width, height);
      const [y, u, v] = [[], [], []];
      for (let pixel = 0; pixel < width * height; pixel += 1) {
        const [red, green, blue] = data.subarray(pixel * 4, pixel * 4 + 3);
        y.push(16 + 0.257 * red + 0.504 * green + 0.098 * blue);
        if (pixel % 2 || Math.floor(pixel / width) % 2) continue;
        u.push(128 - 0.148 * red - 0.291 * green + 0.439 * blue);
        v.push(128 + 0.439 * red - 0.368 * green - 0.071 * blue);
      }
      return y.concat(u, v).map(Math.round).join();
    },
    { png: readFileSync(PORTRAIT, "base64"), width: WIDTH, height: HEIGHT, ...scene },
  );
  await page.close();

  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F5:1 Ip A1:1 C420jpeg\nFRAME\n`);
  writeFileSync(cameraFile, Buffer.concat([header, Buffer.from(planes.split(",").map(Number))]));
}

/** Writes a message in front of the camera, once the page says `verdict`. It returns all that the page sent. */
async function writeBefore(scene: Scene, verdict: string) {
  await film(scene);
  const chat = await openChat(browser, service, { permissions: ["camera"] });
  await chat.agree();
  await chat.press("让助手留意表情", "同意并继续");
  await expect
    .poll(() => chat.page.locator(".face-panel").innerText(), { timeout: 100_000 })
    .toContain(verdict);

  const sent: unknown[] = [];
  chat.context.on("request", (request) => request.postData() && sent.push(request.postDataJSON()));
  await chat.say("今天还行");
  return sent;
}

beforeAll(async () => {
  if (!existsSync(PORTRAIT)) throw new Error("Set CARELOOP_DATASETS to a folder with face/astronaut.png.");

  browser = await launchBrowser([
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-video-capture=${cameraFile}`,
  ]);
  service = await startService({ config: { signals: { face: true } } });
});

afterAll(async () => {
  await browser?.close();
  await service?.close();
  rmSync(folder, { recursive: true });
});

const message = { id: expect.any(String), text: "今天还行" };

test("a smile is read, and only its label and confidence leave the page", async () => {
  expect(await writeBefore({ heads: [320] }, "看起来挺开心")).toEqual([
    { ...message, face: { label: "happy", confidence: expect.any(Number) } },
  ]);
});

test.each([
  ["darkened", { heads: [320], brightness: 0.3 }, "光线不合适"],
  ["absent", { heads: [] }, "没看到脸"],
  ["doubled", { heads: [160, 480] }, "不止一个人"],
  ["tilted", { heads: [320], tilt: 32 }, "没有正对镜头"],
])("it abstains when the portrait is %s", async (_, scene, verdict) => {
  expect(await writeBefore(scene, verdict)).toEqual([message]);
});
