// A guest's way through the game in WebKit, the engine of Safari. Puppeteer cannot drive it, so this uses WebDriver.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { By, Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http";

import type { Label } from "../../client/web/page/game";
import { freePort, replayTool, Scope, Server, until } from "./support/programs";

class WebKit {
  private constructor(readonly driver: WebDriver) {}

  static async start(scope: Scope): Promise<WebKit> {
    const port = await freePort();
    const home = scope.folder();
    scope.start("WebKitWebDriver", [`--port=${port}`], { XDG_DATA_HOME: home, XDG_CACHE_HOME: home });
    const url = `http://127.0.0.1:${port}`;
    await until("the driver", () => fetch(`${url}/status`).catch(() => undefined));
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {});
    scope.defer(() => driver.quit());
    await driver.manage().window().setRect({ width: 1200, height: 900 });
    return new WebKit(driver);
  }

  async shows(text: RegExp): Promise<Label> {
    let labels: Label[] = [];
    return until(
      () => `${String(text)} among ${JSON.stringify(labels.map((label) => label.text))}`,
      async () => {
        labels = await this.driver.executeScript<Label[]>("return window.mazechase?.game.labels() ?? []");
        return labels.find((label) => text.test(label.text));
      },
    );
  }

  async choose(text: RegExp): Promise<void> {
    const { x, y } = await this.shows(text);
    await this.driver
      .actions()
      .move({ x: Math.round(x) + 4, y: Math.round(y), duration: 0 })
      .click()
      .perform();
  }

  async press(key: string): Promise<void> {
    await this.driver.actions().sendKeys(key).perform();
  }
}

function scenario(name: string, body: (server: Server, browser: WebKit) => Promise<void>): void {
  void test(name, () => Scope.run(async (scope) => body(await Server.start(scope), await WebKit.start(scope))));
}

scenario("a guest gives a name, plays, reloads into the same seat and watches the replay", async (server, browser) => {
  await browser.driver.get(server.link("play/den"));
  await browser.shows(/What is your name/);
  await browser.driver.findElement(By.css("input")).sendKeys("Zoë", Key.ENTER);
  await browser.choose(/^Start$/);
  await server.roomWhere("a match", (room) => room.tick > 10);
  await browser.press(Key.ARROW_RIGHT);
  await server.roomWhere("the turn", (room) => room.tick > 90);
  await browser.driver.navigate().refresh();
  await browser.choose(/^Resume$/);
  const room = await server.roomWhere("the results", (each) => each.stage === "results");
  assert.deepEqual(
    room.players.map((player) => player.name),
    ["Zoë"],
  );
  const replay = await until("a replay", () => server.replayNames()[0]);
  assert.ok(server.presses(0).includes("right"));
  await browser.driver.get(server.link(`replay/${replay}`));
  await browser.shows(/View and share/);
});

scenario("bad input is caught and told, and a replay's hashes are the native ones", async (server, browser) => {
  const file = "tests/golden/1.1/replays/party-versus.mcr";
  await browser.driver.get(server.link("play/"));
  await browser.shows(/Replays/);
  const drop = "mazechase.page.storage.dropped.set('a.mcr', new Uint8Array(arguments[0]));";
  await browser.driver.executeScript(`${drop} mazechase.game.fileDropped('a.mcr')`, [1, 2, 3]);
  await browser.shows(/a\.mcr/);
  const hashes = await browser.driver.executeScript<string>(`${drop} return mazechase.game.hashes('a.mcr')`, [
    ...readFileSync(file),
  ]);
  assert.ok(replayTool("verify", file).includes(hashes.split("\n").at(-1) ?? "none"));
});
