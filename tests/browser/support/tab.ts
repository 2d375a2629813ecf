// A tab of a real browser, used as a player would: by what it shows.
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { type Browser, type BrowserContext, launch, type Page, type Viewport } from "puppeteer-core";

import type {} from "../../../client/web/page/bridge"; // for window.mazechase
import type { Label } from "../../../client/web/page/game";
import { type Scope, until } from "./programs";

export const DESKTOP: Viewport = { width: 1200, height: 760 };
export const PHONE: Viewport = { width: 360, height: 640, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_FLAT: Viewport = { ...PHONE, width: 640, height: 360 };

const executablePath = process.env["MAZECHASE_BROWSER"] ?? "chromium";
export const isFirefox = executablePath.includes("firefox");

export function launchBrowser(): Promise<Browser> {
  const common = { executablePath, acceptInsecureCerts: true };
  // Neither may call home: every name but this machine's leads nowhere. 10.77 is for mazechase-lines.
  if (isFirefox)
    return launch({
      ...common,
      browser: "firefox",
      extraPrefsFirefox: { "network.dns.forceResolve": "127.0.0.1", "intl.accept_languages": "en" },
    });
  const args = [
    "--disable-gpu",
    "--accept-lang=en", // whatever this machine's is
    "--host-resolver-rules=MAP localhost 127.0.0.1, MAP plain.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 10.77.*",
  ];
  // Chromium's sandbox refuses to start for root, as in a container.
  return launch({ ...common, args: process.getuid?.() === 0 ? [...args, "--no-sandbox"] : args });
}

export interface Point {
  x: number;
  y: number;
}

export class Tab {
  /** Exceptions that the page's script did not catch. */
  readonly faults: string[] = [];

  private constructor(
    readonly page: Page,
    private readonly device: Viewport,
  ) {
    page.on("pageerror", (error) => {
      // Firefox reports a WebSocket that found nobody in the same way.
      if (!String(error).includes("establish a connection")) this.faults.push(String(error));
    });
  }

  /** With storage of its own, like another person's. */
  static async create(scope: Scope, browser: Browser, device = DESKTOP): Promise<Tab> {
    const context = await browser.createBrowserContext();
    scope.defer(() => context.close());
    return Tab.inside(context, device);
  }

  private static async inside(context: BrowserContext, device: Viewport): Promise<Tab> {
    const page = await context.newPage();
    // Firefox takes touches without being told that it is a phone, and cannot be told.
    await page.setViewport(isFirefox ? { ...device, hasTouch: false, isMobile: false } : device);
    return new Tab(page, device);
  }

  /** The same person's. */
  another(): Promise<Tab> {
    return Tab.inside(this.page.browserContext(), this.device);
  }

  async open(link: string): Promise<void> {
    await this.page.bringToFront();
    await this.page.goto(link);
  }

  /** In the page's own units. None while it loads. */
  labels(): Promise<Label[]> {
    const read = (): Label[] =>
      (window.mazechase?.game.labels() ?? []).map(({ text, x, y }) => ({
        text,
        x: x / devicePixelRatio,
        y: y / devicePixelRatio,
      }));
    return this.page.evaluate(read).catch(() => []);
  }

  async shows(text: string | RegExp): Promise<Label> {
    let labels: Label[] = [];
    const matches = (label: Label): boolean => (typeof text === "string" ? label.text === text : text.test(label.text));
    return until(
      () => `${String(text)} among ${JSON.stringify([...labels.map((label) => label.text), ...this.faults])}`,
      async () => (labels = await this.labels()).find(matches),
    );
  }

  /** Turns the wheel until that text is in the upper half, or the list is at its end. */
  async scrollTo(text: string): Promise<void> {
    const middle = { x: this.device.width / 2, y: this.device.height / 2 };
    await this.page.mouse.move(middle.x, middle.y);
    let { y } = await this.shows(text);
    for (let before = Infinity; y > middle.y && y < before; y = (await this.shows(text)).y) {
      before = y;
      await this.page.mouse.wheel({ deltaY: 100 });
      await this.frame();
    }
  }

  /** Clicks or taps that text. */
  async choose(text: string | RegExp): Promise<void> {
    const { x, y } = await this.shows(text);
    if (this.device.hasTouch) await this.page.touchscreen.tap(x + 4, y);
    else await this.page.mouse.click(x + 4, y);
    await this.frame();
  }

  /** One finger through all the points. */
  async swipe(from: Point, ...points: Point[]): Promise<void> {
    const finger = await this.page.touchscreen.touchStart(from.x, from.y);
    for (const point of points) {
      await finger.move(point.x, point.y);
      await this.frame();
    }
    await finger.end();
  }

  async frame(): Promise<void> {
    await this.page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  }

  async giveName(name: string): Promise<void> {
    await this.shows("What is your name?");
    if (this.device.hasTouch) await this.choose("Name");
    await this.page.waitForSelector("input:focus");
    await this.page.keyboard.type(name);
    await this.page.keyboard.press("Enter");
  }

  /** The milliseconds between the server's messages, and the lanes that they came on. */
  listen(seconds: number): Promise<{ gaps: number[]; lanes: number[] }> {
    return this.page.evaluate(async (seconds) => {
      const game = window.mazechase?.game;
      if (!game) throw new Error("the game is not running");
      const pass = game.lineMessage.bind(game);
      const [gaps, lanes] = [[] as number[], new Set<number>()];
      let last = performance.now();
      game.lineMessage = (datagram, lane) => {
        gaps.push(performance.now() - last);
        last = performance.now();
        lanes.add(lane);
        pass(datagram, lane);
      };
      await new Promise((done) => setTimeout(done, 1000 * seconds));
      game.lineMessage = pass;
      return { gaps, lanes: [...lanes] };
    }, seconds);
  }

  async scanQrCode(): Promise<string | undefined> {
    const picture = PNG.sync.read(Buffer.from(await this.page.screenshot()));
    return jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height)?.data;
  }
}
