// Saves every screen at a desktop's size and a phone's, upright and flat, to be looked at.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Viewport } from "puppeteer-core";

import { Scope, Server } from "./support/programs";
import { DESKTOP, launchBrowser, PHONE, PHONE_FLAT, Tab } from "./support/tab";

const folder = process.argv[2] ?? "build/pictures";

async function tour(scope: Scope, browser: Browser, size: string, device: Viewport): Promise<void> {
  const server = await Server.start(scope, ["--mode", "versus", "--rules", "party"]);
  const tab = await Tab.create(scope, browser, device);
  const take = async (name: string, sign?: string | RegExp): Promise<void> => {
    if (sign) await tab.shows(sign);
    await tab.frame();
    await tab.page.screenshot({ path: `${join(folder, `${size}-${name}`)}.png` });
  };
  const back = (): Promise<void> => tab.page.keyboard.press("Escape");

  await tab.open(server.link("play/den"));
  await take("name", "What is your name?");
  await tab.giveName("Player");
  await tab.shows("Room den");
  server.bots(scope, "den", "--players", "3");
  await take("lobby", "Bot 3");
  await tab.scrollTo("Player");
  await tab.choose("Player");
  await take("card", "Name and colour");
  await tab.choose("Done");
  await tab.choose("I am ready");
  await server.roomWhere("some play", (room) => room.tick > 420);
  await take("match");
  await tab.page.keyboard.press("t");
  await take("wheel", "Look out!");
  await tab.choose("Look out!");
  await back();
  await take("menu", "Resume");
  await tab.choose("Just watch");
  await take("watching", /atching/);
  await tab.open(server.link());
  await take("front");
  await tab.page.click('a[href^="replay/"]');
  await take("replay", /^0:01/);
  await tab.page.keyboard.press("f");
  await take("following");

  await tab.open(server.link("play/"));
  await take("title", "Best scores");
  for (const button of ["Play online", "Join a game", "How to play", "Best scores", "Replays", "Settings"]) {
    await tab.choose(button);
    await take(button.toLowerCase().replaceAll(" ", "-"), button === "Play online" ? "den" : undefined);
    await back();
  }

  await tab.choose("Maze editor");
  await take("mazes", "Blank");
  await tab.choose("Generated");
  await take("editor", "Pellet");
  await back();
  await back();

  // A runner that nobody steers soon meets its end.
  await tab.choose("Play on this device");
  await take("lesson", "Skip");
  await tab.choose("Skip");
  await take("solo", "Start");
  await tab.choose("Start");
  await take("results", "Play again");
  await tab.choose("Leave");
  await tab.choose("Replays");
  await take("replay-list", /Survival/);
}

void Scope.run(async (scope) => {
  mkdirSync(folder, { recursive: true });
  const browser = await launchBrowser();
  scope.defer(() => browser.close());
  await Promise.all(
    Object.entries({ desktop: DESKTOP, upright: PHONE, flat: PHONE_FLAT }).map(([size, device]) =>
      tour(scope, browser, size, device),
    ),
  );
});
