// From a link into a room on a real server.
import assert from "node:assert/strict";

import { program, type Scope, Server, startProxy, until } from "./support/programs";
import { scenario } from "./support/scenario";
import { PHONE, type Tab } from "./support/tab";

// The first press counts once the countdown is over.
const FIRST_MOVING_TICK = 200;

async function joinMatch(server: Server, tab: Tab, name: string): Promise<number> {
  const room = await server.roomWhere(
    "a match",
    (room) => room.stage === "playing" && room.players.some((player) => player.name === name),
  );
  await tab.shows(/find me/);
  return room.players.find((player) => player.name === name)?.seat ?? NaN;
}

async function startAsAnn(scope: Scope, server: Server, tab: Tab): Promise<number> {
  await tab.open(server.link("play/den?name=Ann"));
  await tab.shows("Room den");
  server.bots(scope, "den");
  await tab.shows(/^Bot/);
  await tab.choose("I am ready");
  return joinMatch(server, tab, "Ann");
}

scenario("a link leads into a match beside a native client, and keys steer", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  await tab.open(server.link("play/den"));
  await tab.giveName("Zoë <b>");
  await tab.shows("Room den");
  assert.equal(await tab.scanQrCode(), server.link("play/den"));
  const native = server.bots(scope, "den", "--json");
  await tab.shows(/^Bot/);
  await tab.choose("I am ready");
  const seat = await joinMatch(server, tab, "Zoë <b>");
  await server.roomWhere("the countdown's end", (room) => room.tick > FIRST_MOVING_TICK);
  for (const [key, direction] of [
    ["ArrowUp", "up"],
    ["KeyD", "right"],
  ] as const) {
    await tab.page.keyboard.press(key);
    await until(`the press of ${key}`, () => server.presses(seat).includes(direction));
  }
  await native.stop();
  assert.match(native.out, /"hash_mismatches": ?0\b/);
});

scenario("on a phone, taps join and one swipe makes two turns", async (scope, newTab) => {
  const server = await Server.start(scope);
  const phone = await newTab(PHONE);
  await phone.open(server.link("play/den"));
  await phone.giveName("Thumb");
  await phone.shows("Room den");
  server.bots(scope, "den");
  await phone.shows(/^Bot/);
  await phone.choose("I am ready");
  const seat = await joinMatch(server, phone, "Thumb");
  await server.roomWhere("the countdown's end", (room) => room.tick > FIRST_MOVING_TICK);
  await phone.swipe({ x: 100, y: 400 }, { x: 100, y: 340 }, { x: 100, y: 330 }, { x: 100, y: 320 }, { x: 180, y: 320 });
  await until("both turns", () => server.presses(seat).join() === "up,right");
  assert.deepEqual(await phone.page.evaluate(() => [scrollX, scrollY, visualViewport?.scale]), [0, 0, 1]);
});

scenario("the front page leads to watching a room and to viewing a replay", async (scope, newTab) => {
  const server = await Server.start(scope);
  server.bots(scope, "den", "--players", "2");
  await server.roomWhere("a match", (room) => room.tick > FIRST_MOVING_TICK);
  const tab = await newTab();
  await tab.open(server.link());
  await tab.page.click('a[href="watch/den"]');
  await tab.shows("You are watching");
  await server.roomWhere("a spectator", (room) => room.spectators.length === 1 && room.players.length === 2);

  await tab.open(server.link());
  await tab.page.click('a[href^="replay/"]');
  await tab.shows(/^0:01/);
  await tab.open(server.link("replay/none.mcr"));
  await tab.shows(/no such replay/);
});

scenario("Play now finds the open room, and New room makes one that only its link opens", async (scope, newTab) => {
  const server = await Server.start(scope);
  const [first, second] = [await newTab(), await newTab()];
  for (const [tab, name] of [
    [first, "First"],
    [second, "Second"],
  ] as const) {
    await tab.open(server.link());
    await tab.page.click("a.first");
    await tab.giveName(name);
    await tab.shows("First");
  }
  await server.roomWhere("bots for company", (room) => room.players.some((player) => player.bot));

  await first.open(server.link("play/?new"));
  await first.shows(/#•••$/);
  const link = (await first.scanQrCode()) ?? "";
  assert.match(link, /#\w{16}$/);
  assert.equal(first.page.url(), link);
  await second.open(link.replace(/#.*/, ""));
  await second.shows("Locked");
  await second.page.waitForSelector("input:focus");
  await second.page.evaluate(() => dispatchEvent(new Event("keydown"))); // as password managers do
  await second.page.keyboard.type(`${link.replace(/.*#/, "")}\n`);
  await first.page.bringToFront();
  await first.shows("Second");
});

scenario(
  "a private link works through a mail filter, and a shared moment opens only its replay",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const [host, guest] = [await newTab(), await newTab()];
    await host.open(server.link("play/?new&name=Host"));
    await host.shows("Private room");
    const link = host.page.url();
    await guest.open(`${link.replace("#", "%23")}。?name=Guest`);
    await guest.shows("Host");
    assert.equal(guest.page.url(), link);
    await guest.choose("I am ready");
    await host.page.bringToFront();
    await host.choose("I am ready");
    const replay = await until("the match", () => server.replayNames()[0]);
    const [, room = "", secret = ""] = /play\/(.*)#(.*)/.exec(link) ?? [];
    const front = async (query: string): Promise<string> => (await fetch(server.link(query))).text();
    const key = await until(
      "its link",
      async () => /\.mcr#(\w+)/.exec(await front(`?room=${room}&password=${secret}`))?.[1],
    );

    const outsider = await newTab();
    await outsider.open(server.link(`replay/${replay}?at=0#${key}`));
    await outsider.shows("View and share");
    assert.doesNotMatch(await front(`?room=${room}&password=${key}`), /Guest|private-/);
  },
);

scenario("a removed player's other tabs stay out, and a housemate comes in", async (scope, newTab) => {
  const server = await Server.start(scope);
  const [owner, pest, housemate] = [await newTab(), await newTab(), await newTab()];
  await owner.open(server.link("play/den?name=Ann"));
  await owner.shows("Room den");
  await pest.open(server.link("play/den?name=Ben"));
  await pest.shows("Ann");
  const watching = await pest.another();
  await watching.open(server.link("watch/den"));
  await watching.shows("Take a seat");

  await owner.page.bringToFront();
  const [first, second] = [await owner.shows("Ann"), await owner.shows("Ben")];
  const CROSS_FROM_NEXT_NAME = 85;
  await owner.page.mouse.click(2 * second.x - first.x - CROSS_FROM_NEXT_NAME, second.y);
  await owner.choose("Remove");
  await watching.page.bringToFront();
  await watching.shows(/owner removed you/);
  await watching.open(server.link("play/den?name=Zed"));
  await watching.shows(/keeps you out/);
  await housemate.open(server.link("play/den?name=Cat"));
  await housemate.shows("Ann");
});

scenario("a reload keeps the seat, and a second tab gets its own", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  const seat = await startAsAnn(scope, server, tab);
  await tab.page.reload();
  assert.equal(await joinMatch(server, tab, "Ann"), seat);
  assert.equal((await server.rooms())[0]?.players.length, 2);

  // The same if the first dials after the reload all fail.
  const outage = await tab.page.evaluateOnNewDocument(() => {
    const Real = WebSocket;
    let dials = 0;
    window.WebSocket = new Proxy(Real, {
      construct: (_, [url]: [string]) => {
        if (++dials === 3) window.WebSocket = Real;
        return new Real(`${url}-gone`);
      },
    });
  });
  await tab.page.reload();
  await tab.page.removeScriptToEvaluateOnNewDocument(outage.identifier);
  await tab.choose("Try again");
  assert.equal(await joinMatch(server, tab, "Ann"), seat);

  // As when the tab is duplicated: the copy starts with the first one's session storage.
  const claim = await tab.page.evaluate(() => sessionStorage.getItem("mazechase/seat") ?? "");
  const copy = await tab.another();
  await copy.open(server.link("healthz"));
  await copy.page.evaluate((text) => {
    sessionStorage.setItem("mazechase/seat", text);
  }, claim);
  await copy.open(server.link("play/den"));
  await server.roomWhere("a third player", (room) => room.players.length === 3);
  await tab.page.bringToFront();
  assert.equal(await joinMatch(server, tab, "Ann"), seat);
});

scenario(
  "a tab that was frozen, as on a locked phone, regains its seat",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const tab = await newTab();
    const seat = await startAsAnn(scope, server, tab);
    const controls = await tab.page.createCDPSession();
    await controls.send("Debugger.enable");
    await controls.send("Debugger.pause");
    await until("the server to give up on the connection", async () => (await server.metric("websockets")) === 0);
    await controls.send("Debugger.resume");
    await until("a new connection", async () => (await server.metric("websockets")) === 1);
    assert.equal(await joinMatch(server, tab, "Ann"), seat);
    assert.equal((await server.rooms())[0]?.players.length, 2);
  },
  { needsChromium: true },
);

scenario("a page outlasts its server's restart, and reloads if the server has another game", async (scope, newTab) => {
  const old = await Server.start(scope);
  const tab = await newTab();
  await tab.open(old.link("play/den?name=Ann"));
  await tab.shows("Room den");
  // From here on the page's own WebAssembly seems gone from the server, as it is after an upgrade.
  await tab.page.evaluate(() => {
    window.fetch = () => Promise.resolve(new Response(null, { status: 404 }));
  });
  await old.process.stop();
  await tab.shows("Reconnecting…");
  const reloaded = tab.page.waitForNavigation();
  const server = await Server.start(scope, [], old.httpPort);
  await reloaded;
  await tab.shows("Room den");
  await server.roomWhere("Ann, once", (room) => room.players.map((player) => player.name).join() === "Ann");
});

scenario(
  "behind Caddy, under a sub-path, one https link serves a browser and a native client",
  async (scope, newTab) => {
    const server = await Server.start(scope);
    const { root, authority } = await startProxy(scope, server);
    const tab = await newTab();
    await tab.open(root);
    await tab.page.click("a.first");
    await tab.giveName("Ann");
    const link = (await tab.shows(/^https:/)).text;
    assert.ok(link.startsWith(`${root}play/`), link);

    const doubting = scope.start(program("mazechase-bot"), [link, "--transport", "websocket"]);
    await until("a refusal of the certificate", () => doubting.err.includes("certificate"));
    const trusting = { SSL_CERT_FILE: authority };
    scope.start(program("mazechase-bot"), [link, "--transport", "websocket", "--name", "Sealed"], trusting);
    await tab.shows(/^Sealed/);
    await tab.choose("I am ready");
    await server.roomWhere("a match", (room) => room.tick > FIRST_MOVING_TICK);

    const replay = `${root}replay/${server.replayNames()[0] ?? ""}`;
    const picture = ["replay", replay, "--screenshot", `${scope.folder()}/frame.png`];
    const window = scope.start(program("mazechase"), picture, { ...trusting, XDG_DATA_HOME: scope.folder() });
    assert.equal(await window.status(), 0, window.err);
    await tab.open(replay);
    await tab.shows(/^0:01/);
  },
);

scenario("a browser without WebAssembly is told so", async (scope, newTab) => {
  const server = await Server.start(scope);
  const tab = await newTab();
  await tab.page.evaluateOnNewDocument(() => Reflect.deleteProperty(window, "WebAssembly"));
  await tab.open(server.link("play/den"));
  await until("the words", async () =>
    (await tab.page.evaluate(() => document.body.innerText)).includes("cannot run the game"),
  );
});
