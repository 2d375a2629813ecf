// Languages, and the game as a screen reader finds it.
import assert from "node:assert/strict";

import axe from "axe-core";
import type { SerializedAXNode } from "puppeteer-core";

import { Server, until } from "./support/programs";
import { scenario } from "./support/scenario";
import { PHONE, type Tab } from "./support/tab";

const ONLY_CHROMIUM = { needsChromium: true };

async function speak(tab: Tab, ...languages: string[]): Promise<void> {
  await tab.page.setExtraHTTPHeaders({ "accept-language": languages.join() });
  await tab.page.evaluateOnNewDocument((value) => Object.defineProperty(navigator, "languages", { value }), languages);
}

function downloadsOf(tab: Tab): Promise<{ name: string; bytes: number }[]> {
  return tab.page.evaluate(() =>
    [...performance.getEntriesByType("navigation"), ...performance.getEntriesByType("resource")].map((entry) => ({
      name: entry.name,
      bytes: (entry as PerformanceResourceTiming).transferSize,
    })),
  );
}

function flattened(node: SerializedAXNode | null): SerializedAXNode[] {
  return node ? [node, ...(node.children ?? []).flatMap(flattened)] : [];
}

/** In Chromium's accessibility tree. */
function finds(
  tab: Tab,
  role: string,
  name: RegExp,
  holds: (node: SerializedAXNode) => boolean = () => true,
): Promise<SerializedAXNode> {
  let nodes: SerializedAXNode[] = [];
  return until(
    () => `the ${role} ${String(name)} among ${nodes.map((node) => `${node.role} '${node.name ?? ""}'`).join(", ")}`,
    async () => {
      nodes = flattened(await tab.page.accessibility.snapshot({ interestingOnly: false }));
      return nodes.find((node) => node.role === role && name.test(node.name ?? "") && holds(node));
    },
  );
}

/** As a screen reader does, with no pointer. */
async function activate(tab: Tab, role: string, name: RegExp): Promise<void> {
  const element = await (await finds(tab, role, name)).elementHandle();
  assert.ok(element);
  await element.evaluate((control) => {
    (control as HTMLElement).focus();
    (control as HTMLElement).click();
  });
}

function hears(tab: Tab, news: RegExp): Promise<string> {
  return until(`the news ${String(news)}`, async () =>
    (await tab.page.$$eval("[role=log] p", (lines) => lines.map((line) => line.textContent))).find((line) =>
      news.test(line),
    ),
  );
}

async function violationsIn(tab: Tab): Promise<string[]> {
  await tab.page.evaluate(axe.source);
  const { violations } = await tab.page.evaluate(() => (window as unknown as { axe: typeof axe }).axe.run());
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
}

scenario(
  "a guest gets their browser's language, and no other is fetched, within 1 MB",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab(PHONE);
    await speak(tab, "tlh", "ru-RU", "de");
    await tab.open(server.link("play/"));
    await tab.shows("Настройки");
    assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "ru");
    assert.match(await tab.page.$eval("#too-old", (words) => words.textContent), /браузер/);
    const downloads = await downloadsOf(tab);
    assert.equal(downloads.filter(({ name }) => name.endsWith(".mo")).length, 1);
    const bytes = downloads.reduce((sum, download) => sum + download.bytes, 0);
    assert.ok(bytes > 500_000 && bytes < 1_000_000, `${String(bytes)} bytes`);
  },
  ONLY_CHROMIUM,
);

scenario("a link's language outlasts a reload, and a choice reaches the front page", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  await tab.open(server.link("play/den?lang=fr"));
  await tab.page.waitForSelector("input:focus");
  await tab.page.keyboard.type("Zoé\n");
  await tab.shows("Salle den");
  await tab.page.reload();
  await tab.shows("Salle den");

  await tab.open(server.link("play/"));
  await tab.choose("Réglages");
  await tab.choose("Français");
  await tab.choose("Deutsch");
  await tab.shows("Optionen");
  await tab.page.reload();
  await tab.shows("Optionen");
  await tab.open(server.link());
  assert.equal(await tab.page.evaluate(() => document.documentElement.lang), "de");
});

scenario(
  "a catalogue that does not come leaves the game in English",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab();
    await tab.page.setRequestInterception(true);
    tab.page.on("request", (request) => void (request.url().endsWith(".mo") ? request.abort() : request.continue()));
    await tab.open(server.link("play/?lang=ja"));
    await tab.shows("Settings");
    await tab.shows(/could not be downloaded/);
  },
  ONLY_CHROMIUM,
);

scenario(
  "a screen reader joins a room, changes a setting, and is told the result",
  async (scope, newTab) => {
    const server = await Server.start(scope, ["--rules", "classic"]);
    const tab = await newTab(PHONE);
    await tab.open(server.link("play/den?rule=lives=1"));
    await finds(tab, "dialog", /^What is your name\?$/);
    await activate(tab, "textbox", /^Name$/);
    await tab.page.waitForSelector("input:focus");
    await tab.page.keyboard.type("Ann");
    await activate(tab, "button", /^Join$/);
    await finds(tab, "heading", /^Room den$/);
    await finds(tab, "button", /^Start$/, (node) => node.focused === true);

    await activate(tab, "button", /^Menu$/);
    await activate(tab, "button", /^Settings$/);
    await activate(tab, "switch", /^Mute$/);
    await finds(tab, "switch", /^Mute$/, (node) => node.checked === true);
    await activate(tab, "spinbutton", /^Text size$/);
    await finds(tab, "spinbutton", /^Text size$/, (node) => flattened(node).some((part) => part.name === "120%"));
    // The game draws at any text size, and takes pinches for itself.
    assert.deepEqual(
      (await violationsIn(tab)).filter((line) => !line.startsWith("meta-viewport")),
      [],
    );
    await activate(tab, "button", /^Back$/);
    await finds(tab, "dialog", /^Menu$/);
    await activate(tab, "button", /^Back$/);

    await activate(tab, "button", /^Start$/);
    await hears(tab, /^3$/);
    await hears(tab, /^Game over$/);
    await finds(tab, "dialog", /^Game over$/);
    await finds(tab, "StaticText", /^1, Ann, fell 1×, \d+$/);
    await finds(tab, "button", /^Play again$/, (node) => node.focused === true);
  },
  ONLY_CHROMIUM,
);

scenario(
  "axe finds nothing on the front page or on the admin's",
  async (scope, newTab) => {
    const token = "a-long-token-for-the-admin";
    const server = await Server.start(scope, ["--admin-token", token]);
    server.bots(scope, "den", "--players", "2");
    await server.roomWhere("a match", (room) => room.tick > 0);
    const tab = await newTab(PHONE);
    await tab.page.authenticate({ username: "admin", password: token });
    for (const path of ["", "?lang=ja", "matches", "admin"]) {
      await tab.open(server.link(path));
      await finds(tab, "heading", /./);
      assert.deepEqual(await violationsIn(tab), [], path);
    }
    await finds(tab, "button", /^Kick /);
  },
  ONLY_CHROMIUM,
);

scenario(
  "the system's wish for less motion holds from the first frame",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const pictures = async (wish: string): Promise<number> => {
      const tab = await newTab();
      await tab.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: wish }]);
      await tab.open(server.link("play/"));
      await tab.shows("Settings");
      const seen = new Set<string>();
      for (let look = 0; look < 12; ++look) {
        seen.add(await tab.page.$eval("canvas", (canvas) => canvas.toDataURL()));
        await tab.frame();
      }
      return seen.size;
    };
    assert.equal(await pictures("reduce"), 1);
    assert.ok((await pictures("no-preference")) > 1);
  },
  ONLY_CHROMIUM,
);
