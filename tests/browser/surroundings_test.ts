// What goes on around the page: Back, closed tabs, add-ons, other sites' cookies and privacy settings.
import assert from "node:assert/strict";

import { Server, startProxy, until } from "./support/programs";
import { scenario } from "./support/scenario";
import { PHONE, type Tab } from "./support/tab";

async function playAlone(server: Server, tab: Tab): Promise<void> {
  await tab.open(server.link("play/den?name=Ann"));
  await tab.choose("Start");
  await server.roomWhere("a match", (room) => room.tick > 30);
}

scenario("Back does what Esc does, each time, and leaves only from the menu", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  await tab.open(server.link());
  await playAlone(server, tab);
  const back = (): Promise<void> =>
    tab.page.evaluate(
      () =>
        void setTimeout(() => {
          history.back();
        }),
    );
  await back();
  await tab.shows("Resume");
  await server.roomWhere("the pause", (room) => room.stage === "paused");
  await back();
  await server.roomWhere("the match going on", (room) => room.stage === "playing");
  await back();
  await tab.choose("Leave");
  await tab.shows("Settings");
  await tab.shows("Maze editor");
  await back();
  await until("the front page", () => tab.page.url() === server.link());
});

scenario("a closed tab's seat goes to the next tab, and an open one's does not", async (scope, newTab) => {
  const server = await Server.start(scope);
  const first = await newTab();
  await playAlone(server, first);
  const [second, third] = [await first.another(), await first.another()];
  await first.page.close();
  await server.roomWhere("a pause", (room) => room.stage === "paused");
  await second.open(server.link("play/den"));
  await second.shows("Resume");
  await server.roomWhere("Ann alone", (room) => room.players.length === 1);
  await third.open(server.link("play/den"));
  await server.roomWhere("two players", (room) => room.players.length === 2);
});

scenario(
  "another script's error and 30 KB of cookies stop nothing, and the screen is kept on",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab();
    await tab.open(server.link());
    await tab.page.evaluate(() => {
      for (let number = 0; number < 10; ++number) document.cookie = `other${String(number)}=${"a".repeat(3000)}`;
    });
    await tab.page.evaluateOnNewDocument(() => {
      WakeLock.prototype.request = () => {
        document.title = "awake";
        return Promise.reject(new Error("not allowed"));
      };
    });
    await tab.open(server.link("play/den?name=Ann"));
    await tab.shows("Room den");
    await tab.page.evaluate(() => dispatchEvent(new ErrorEvent("error", { message: "an add-on's" })));
    await tab.choose("Start");
    await tab.shows(/find me/);
    assert.equal(await tab.page.title(), "awake");
  },
);

scenario(
  "a replay's file opens from the list, and a canvas that lies makes no clip",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab();
    await tab.page.evaluateOnNewDocument(() => {
      CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
        new ImageData(new Uint8ClampedArray(width * height * 4).fill(255), width, height);
    });
    await tab.open(server.link("play/"));
    await tab.choose("Replays");
    await tab.shows("Open a file");
    const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.choose("Open a file")]);
    await chooser.accept(["tests/golden/replays/classic-coop.mcr"]);
    await tab.choose("View and share");
    await tab.choose("Save a clip");
    await tab.shows(/privacy settings/);
  },
  { needsChromium: true },
);

scenario("a line that stalls gets four WebSockets, through a proxy too", async (scope, newTab) => {
  const server = await Server.start(scope, ["--mode", "hunt", "--bots", "3"]);
  const proxy = await startProxy(scope, server);
  const tab = await newTab();
  await tab.open(`${proxy.root}play/den?name=Ann`);
  await tab.choose("Start");
  await server.roomWhere("a match", (room) => room.tick > 30);
  await until("four lanes", async () => {
    await proxy.process.freeze(200);
    return (await tab.listen(0.5)).lanes.length === 4;
  });
});

scenario("a first WebSocket that hangs is given up for another", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  await tab.page.evaluateOnNewDocument(() => {
    let dials = 0;
    const hanging = { readyState: WebSocket.CONNECTING, close: () => undefined };
    window.WebSocket = new Proxy(WebSocket, {
      construct: (Real, [url]: [string]) => (dials++ === 0 ? hanging : new Real(url)),
    });
  });
  await tab.open(server.link("play/den?name=Ann"));
  await tab.shows("Room den");
});

scenario(
  "on plain http a film keeps the screen on, and files are saved under a name that is allowed",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab();
    await tab.open(`http://plain.test:${server.httpPort}/play/den?name=Ann`);
    await tab.shows("Room den");
    const plays = (): boolean => !isSecureContext && (document.querySelector("video")?.currentTime ?? 0) > 0;
    await until("the film", () => tab.page.evaluate(plays));
    await tab.choose("Leave");
    await until("its end", () => tab.page.evaluate(() => document.querySelector("video")?.paused));
    await tab.choose("Maze editor");
    await tab.choose("Blank");
    await tab.choose("Export");
    await tab.shows(/\.maze\.txt/);
  },
  { needsChromium: true },
);

scenario(
  "a phone's share sheet gets the link",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab(PHONE);
    await tab.page.evaluateOnNewDocument(() => {
      navigator.share = (what) => Promise.resolve(void (document.title = what?.url ?? ""));
    });
    await tab.open(server.link("play/den?name=Ann"));
    await tab.choose("Share");
    assert.equal(await tab.page.title(), server.link("play/den"));
  },
  { needsChromium: true },
);
