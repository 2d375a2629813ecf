// What earlier releases left in a browser. The layout here is written out, so that a change to the page's cannot hide.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import { Server } from "./support/programs";
import { scenario } from "./support/scenario";

const PROFILE = "tests/golden/1.1/profile";

function filesIn(folder: string): [string, number[]][] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .map((name) => [name, [...readFileSync(join(folder, name))]]);
}

async function storeAsRelease11(files: [string, number[]][]): Promise<void> {
  const opening = indexedDB.open("mazechase", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("replays");
  await new Promise((done) => (opening.onsuccess = done));
  const transaction = opening.result.transaction("replays", "readwrite");
  for (const [name, numbers] of files) {
    const bytes = new Uint8Array(numbers);
    if (name.startsWith("replays/")) transaction.objectStore("replays").put(bytes, name);
    else localStorage.setItem(`mazechase/${name}`, new TextDecoder().decode(bytes));
  }
  await new Promise((done) => (transaction.oncomplete = done));
}

scenario("the name, score, maze and replay that release 1.1 kept in a browser open", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  await tab.open(server.link());
  await tab.page.evaluate(storeAsRelease11, filesIn(PROFILE));

  await tab.open(server.link("play/"));
  await tab.choose("Maze editor");
  await tab.shows("My ring");
  await tab.page.keyboard.press("Escape");
  await tab.choose("Best scores");
  await tab.choose("5,120");
  await tab.shows("View and share");

  await tab.open(server.link("play/den"));
  await tab.shows("Room den");
  await tab.shows("Zoë");
});
