// A big screen, and a phone as its pad.
import assert from "node:assert/strict";

import { Server, until } from "./support/programs";
import { scenario } from "./support/scenario";
import { PHONE } from "./support/tab";

scenario("a big screen's code makes a phone a pad, and one press starts a cup", async (scope, newTab) => {
  const server = await Server.start(scope);
  const screen = await newTab();
  await screen.open(server.link("screen/den"));
  await screen.shows("Waiting for the first player");
  const link = await screen.scanQrCode();
  assert.equal(link, server.link("play/den?pad"));

  const phone = await newTab(PHONE);
  await phone.open(link);
  await phone.giveName("Thumb");
  await screen.shows("Thumb");
  await screen.choose("15 min");
  await phone.shows(/^Swipe to steer/);
  await server.roomWhere("the countdown's end", (room) => room.tick > 0);
  await phone.swipe({ x: 100, y: 400 }, { x: 100, y: 340 });
  await until("the turn", () => server.presses(0).includes("up"));
  assert.equal(await screen.scanQrCode(), link);

  await screen.page.reload();
  await screen.shows("Thumb");
  await screen.page.keyboard.press("Escape");
  await screen.shows("Pause the cup");
});
