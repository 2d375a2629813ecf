// The front page, the daily run that it leads to, and a player's export.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { Server, until } from "./support/programs";
import { scenario } from "./support/scenario";
import { isFirefox, PHONE } from "./support/tab";

scenario("the daily run is played on the server, and a reload goes on with it", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab(PHONE);
  await tab.open(server.link());
  await tab.page.click('a[href="play/?daily"]');
  await tab.giveName("Early");
  const run = await server.roomWhere("the run", (room) => room.tick > 0);
  assert.deepEqual(
    run.players.map((player) => player.name),
    ["Early"],
  );

  await tab.page.reload();
  await tab.shows(/^2:[0-5]\d$/);
  assert.deepEqual(
    (await server.rooms()).map((room) => room.name),
    [run.name],
  );
});

scenario("the front page follows the server, keeps the focus, and breaks no word on a phone", async (scope, newTab) => {
  const server = await Server.start(scope, ["--mode", "knockout"]);
  const tab = await newTab(PHONE);
  server.bots(scope, "den", "--players", "2");
  await server.roomWhere("a match", (room) => room.tick > 0);
  await tab.open(server.link());
  await tab.page.focus('a[href="watch/den"]');

  server.bots(scope, "attic");
  await server.roomWhere("the attic", (room) => room.name === "attic");
  await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await tab.page.waitForSelector('a[href="watch/attic"]');
  assert.equal(await tab.page.evaluate(() => document.activeElement?.getAttribute("href")), "watch/den");

  const brokenWords = await tab.page.evaluate(() => {
    const broken: string[] = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      for (const word of (text.textContent ?? "").matchAll(/\p{L}+/gu)) {
        const range = document.createRange();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        if (range.getClientRects().length > 1) broken.push(word[0]);
      }
    }
    return broken;
  });
  assert.deepEqual(brokenWords, []);
  // Firefox's scroll bar takes some of the width.
  const [needed, visible] = await tab.page.$eval("html", (root) => [root.scrollWidth, root.clientWidth] as const);
  assert.equal(needed, isFirefox ? visible : PHONE.width);
});

scenario(
  "an export carries a player to another browser",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const old = await newTab();
    await old.page.evaluateOnNewDocument(() => {
      URL.createObjectURL = (file) => {
        void (file as Blob).text().then((text) => (document.body.dataset["export"] = text));
        return "data:,";
      };
    });
    await old.open(server.link("play/den"));
    await old.giveName("Mover");
    await old.shows("Room den");
    await old.open(server.link("play/"));
    await old.choose("Settings");
    await old.choose("Export");
    const file = join(scope.folder(), "mazechase.export.txt");
    writeFileSync(file, await until("the export", () => old.page.evaluate(() => document.body.dataset["export"])));

    const fresh = await newTab();
    await fresh.open(server.link("play/"));
    await fresh.choose("Settings");
    const [chooser] = await Promise.all([fresh.page.waitForFileChooser(), fresh.choose("Import")]);
    await chooser.accept([file]);
    await fresh.shows("Import this file?");
    await fresh.choose("Import");
    await fresh.shows("It is imported.");
    await fresh.open(server.link("play/attic"));
    await server.roomWhere("the same name", (room) => room.name === "attic" && room.players[0]?.name === "Mover");
  },
  { needsChromium: true },
);
