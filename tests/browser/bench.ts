// What a visit costs in Chromium with no GPU: bytes, time to the lobby, and frames.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import type { Browser, Viewport } from "puppeteer-core";

import { Scope, Server } from "./support/programs";
import { DESKTOP, launchBrowser, PHONE, Tab } from "./support/tab";

const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
const VISITS = 3;
const FRAME_SECONDS = 8;

/** A relay that counts all that the server sends over HTTP, headers included. */
async function startMeter(scope: Scope, server: Server): Promise<{ link: string; bytes: number }> {
  const meter = { link: "", bytes: 0 };
  const relay = createServer((browser) => {
    const upstream = connect(Number(server.httpPort), "127.0.0.1");
    let isWebSocket = false;
    upstream.on("data", (bytes) => {
      isWebSocket ||= bytes.subarray(0, 12).toString() === "HTTP/1.1 101";
      if (!isWebSocket) meter.bytes += bytes.length;
    });
    browser.pipe(upstream).pipe(browser);
    for (const end of [browser, upstream])
      end.on("error", () => {
        browser.destroy();
        upstream.destroy();
      });
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  scope.defer(() => relay.close());
  meter.link = `http://127.0.0.1:${(relay.address() as AddressInfo).port}/play/den?name=Player`;
  return meter;
}

async function measureVisits(scope: Scope, browser: Browser): Promise<void> {
  const meter = await startMeter(scope, await Server.start(scope));
  const tab = await Tab.create(scope, browser);
  await (await tab.page.createCDPSession()).send("Network.emulateNetworkConditions", LINE);
  for (const visit of ["first", "second"]) {
    await tab.open("about:blank");
    meter.bytes = 0;
    const start = performance.now();
    await tab.open(meter.link);
    await tab.shows("Room den");
    const seconds = (performance.now() - start) / 1000;
    console.log(`${visit} visit: ${(meter.bytes / 1000).toFixed(1)} KB, in the lobby after ${seconds.toFixed(2)} s`);
  }
}

async function measureFrames(scope: Scope, browser: Browser, size: string, device: Viewport): Promise<void> {
  const server = await Server.start(scope, ["--mode", "hunt", "--bots", "7"]);
  const tab = await Tab.create(scope, browser, device);
  await tab.open(server.link("play/den?name=Player"));
  await tab.choose("Start");
  await server.roomWhere("eight at play", (room) => room.tick > 200 && room.players.length === 8);
  for (const slowdown of [1, 4]) {
    await tab.page.emulateCPUThrottling(slowdown);
    const frames = await tab.page.evaluate(async (seconds) => {
      const game = window.mazechase?.game;
      if (!game) throw new Error("the game is not running");
      const draw = game.frame.bind(game);
      const counted = { count: 0, milliseconds: 0 };
      game.frame = () => {
        const start = performance.now();
        const rest = draw();
        counted.count += 1;
        counted.milliseconds += performance.now() - start;
        return rest;
      };
      await new Promise((done) => setTimeout(done, 1000 * seconds));
      game.frame = draw;
      return counted;
    }, FRAME_SECONDS);
    const [rate, each] = [frames.count / FRAME_SECONDS, frames.milliseconds / frames.count];
    console.log(
      `eight players, ${size}, CPU slowed ${slowdown} times: ${rate.toFixed(1)} frames a second, ${each.toFixed(1)} ms of script each`,
    );
  }
}

void Scope.run(async (outer) => {
  const browser = await launchBrowser();
  outer.defer(() => browser.close());
  console.log("At 10 Mbit/s, with 40 ms added to each request:");
  for (let visit = 0; visit < VISITS; ++visit) await Scope.run((scope) => measureVisits(scope, browser));
  await Scope.run((scope) => measureFrames(scope, browser, "desktop", DESKTOP));
  await Scope.run((scope) => measureFrames(scope, browser, "phone", PHONE));
});
