// The one file that plays from disk.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { replayTool, until } from "./support/programs";
import { scenario } from "./support/scenario";
import { PHONE, type Tab } from "./support/tab";

async function openFromDisk(tab: Tab): Promise<Tab> {
  await tab.open(pathToFileURL(resolve("build-web/mazechase.html")).href);
  await tab.shows("Best scores");
  return tab;
}

/** Replays are written in the background. A transaction ends only after those that began before it. */
function writesFinished(tab: Tab): Promise<void> {
  return tab.page.evaluate(async () => {
    for (const { name = "" } of await indexedDB.databases()) {
      const opening = indexedDB.open(name);
      await new Promise((done) => (opening.onsuccess = done));
      const database = opening.result;
      await new Promise(
        (done) => (database.transaction([...database.objectStoreNames], "readwrite").oncomplete = done),
      );
      database.close();
    }
  });
}

async function startSolo(tab: Tab): Promise<void> {
  await tab.choose("Play");
  await tab.choose("Skip");
  await tab.choose("Start");
  await until("a score", async () => {
    await tab.page.keyboard.press("ArrowLeft");
    return (await tab.labels()).some((label) => /^[1-9]0$/.test(label.text));
  });
}

scenario("every tick of every golden file has the hash that the native build gives it", async (_, newTab) => {
  const tab = await openFromDisk(await newTab());
  for (const folder of ["tests/golden/logs", "tests/golden/replays", "tests/portability/logs"]) {
    const names = readdirSync(folder);
    const files = names.map((name) => [name, readFileSync(join(folder, name), "base64")] as const);
    await tab.page.evaluate((all) => {
      for (const [name, base64] of all)
        window.mazechase?.page.storage.dropped.set(
          name,
          Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)),
        );
    }, files);
    for (const name of names.filter((name) => !name.endsWith(".maze"))) {
      const lines = replayTool("trace", join(folder, name)).trimEnd().split("\n");
      const native = lines.map((line) => (JSON.parse(line) as { hash: string }).hash);
      const inBrowser = await tab.page.evaluate((file) => window.mazechase?.game.hashes(file), name);
      assert.ok(native.length > 1, name);
      assert.ok(inBrowser === native.join("\n"), `${name} plays differently`);
    }
  }
});

scenario("a solo game sounds, and its score, its replay and the settings outlast a reload", async (_, newTab) => {
  const tab = await newTab();
  await tab.page.evaluateOnNewDocument(() => {
    // eslint-disable-next-line @typescript-eslint/unbound-method
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      if (this.buffer?.getChannelData(0).some((sample) => sample !== 0)) document.title = "heard";
      start.call(this, when);
    };
  });
  await openFromDisk(tab);
  await tab.choose("Settings");
  await tab.choose("Your name");
  await tab.page.waitForSelector("input:focus");
  await tab.page.evaluate(() => document.querySelector("input")?.select());
  await tab.page.keyboard.type("Kept");
  await tab.page.keyboard.press("Escape");
  await startSolo(tab);
  // Firefox has no sound without a device for it.
  if (!process.env["MAZECHASE_BROWSER"]?.includes("firefox"))
    await until("a sound", async () => (await tab.page.title()) === "heard");
  await tab.page.keyboard.press("Escape");
  await tab.choose("Leave");
  await until("the game's end", async () => (await tab.labels()).every(({ text }) => !/^(SCORE|Leave)$/.test(text)));
  await writesFinished(tab);

  await tab.page.reload();
  await tab.choose("Best scores");
  await tab.shows("Kept");
  await tab.page.keyboard.press("Escape");
  await tab.choose("Replays");
  await tab.choose(/Survival/);
  await tab.shows(/ · tick [1-9]/);
});

scenario("a maze drawn with a finger outlasts its tab, and plays", async (_, newTab) => {
  const tab = await openFromDisk(await newTab(PHONE));
  await tab.choose("Maze editor");
  await tab.choose("Blank");
  await tab.shows(/Ready to play/);
  await tab.swipe({ x: 60, y: 250 }, { x: 90, y: 250 }, { x: 120, y: 250 });
  const other = await tab.another();
  await tab.page.close();

  await openFromDisk(other);
  const file = await other.page.evaluate(() => localStorage.getItem("mazechase/mazes/My maze.maze"));
  assert.match(file ?? "", /^#_+(#{4,6})_+\1_+#$/m);
  await other.choose("Maze editor");
  await other.choose("My maze");
  await other.choose("Play");
  await other.shows("SCORE");
});

scenario("swipes steer only one player, so a second one at a tablet needs a controller", async (_, newTab) => {
  const tab = await openFromDisk(await newTab({ ...PHONE, width: 1024, height: 720, deviceScaleFactor: 1 }));
  for (const label of ["Play", "Skip", "Add player"]) await tab.choose(label);
  await tab.shows("needs a controller");
  await tab.choose("Start");
  await tab.shows(/^Swipes steer only one player/);
});

scenario("the viewer hands out a clip that the browser itself can show", async (_, newTab) => {
  const tab = await openFromDisk(await newTab());
  await tab.page.evaluate(() => {
    const { game, page } = window.mazechase ?? {};
    if (!game || !page) return;
    page.handOut = (name, bytes) => {
      void createImageBitmap(new Blob([bytes.slice()])).then(
        (image) => (document.title = `${name} ${String(image.width)}`),
      );
      return name;
    };
    page.storage.dropped.set("short.log", new TextEncoder().encode("ticks 90\n"));
    game.fileDropped("short.log");
  });
  await tab.choose("View and share");
  await tab.choose("Save a clip");
  await until("a clip", async () => (await tab.page.title()).endsWith(".gif 720"));
});

scenario("a solo game pauses when its tab is hidden", async (_, newTab) => {
  const tab = await openFromDisk(await newTab());
  await startSolo(tab);
  const other = await tab.another();
  await other.page.bringToFront();
  await until("the tab to be hidden", () => tab.page.evaluate(() => document.hidden));
  await tab.page.bringToFront();
  await tab.shows("Paused");
});

scenario("a controller works the menus, and steers a second player on the couch", async (_, newTab) => {
  const tab = await openFromDisk(await newTab());
  const press = async (button: number): Promise<void> => {
    for (const held of [-1, button, -1]) {
      await tab.page.evaluate((down) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
        const pad = { index: 0, connected: true, mapping: "standard", buttons, axes: [0, 0] };
        navigator.getGamepads = () => [pad as unknown as Gamepad];
        if (down < 0) dispatchEvent(new Event("gamepadconnected"));
      }, held);
      await tab.frame();
      await tab.frame();
    }
  };
  await press(0);
  await tab.shows("Skip");
  await press(0);
  await tab.choose("Add player");
  await tab.shows(/^you · .*ontroller/);
});
