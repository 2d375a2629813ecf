// Loads the game, and joins it to the page. Every rule, screen and packet is the WebAssembly's business.
import { WakeLocker } from "./awake";
import { BackButton } from "./back";
import type { GameModule, Page } from "./bridge";
import { Display } from "./display";
import { download } from "./download";
import { Field } from "./field";
import { handOut, pickFile, saveAs } from "./files";
import { Frames } from "./frames";
import type { Game } from "./game";
import { findHome, reloadIfUpgraded } from "./home";
import { listenToInput } from "./input";
import { Languages } from "./languages";
import { Line } from "./line";
import { Mirror } from "./mirror";
import { Pads } from "./pads";
import { Painter } from "./painter";
import { Seats } from "./seats";
import { insistOnSound, Speaker } from "./speaker";
import { FileStorage } from "./storage";
import { tr } from "./words";

// After that the game starts in English, and changes when the catalogue comes.
const WAIT_FOR_A_LANGUAGE_MS = 4000;

/** A failure for which assets/site/notice.html has words. The message is their element's id. */
class Refusal extends Error {}

function element<Kind extends Element>(selector: string, kind: new () => Kind): Kind {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

const canvas = element("canvas", HTMLCanvasElement);
const input = element("input", HTMLInputElement);
const mirror = element("#mirror", HTMLElement);
const notice = element("#notice", HTMLElement);
const home = findHome(location);
const wasmUrl = new URL(document.body.dataset["wasm"] ?? "", home || location.href).href;
const fontUrl = new URL(document.body.dataset["font"] ?? "", home || location.href).href;

function giveUp(words: string, detail = ""): void {
  element(`#${words}`, HTMLElement).hidden = false;
  element("#detail", HTMLElement).textContent = detail;
  element("#loading", HTMLElement).hidden = true;
  canvas.hidden = input.hidden = mirror.hidden = true;
  notice.hidden = false;
}

async function fetchBytes(url: string): Promise<ArrayBuffer> {
  try {
    const response = await fetch(url);
    if (response.ok) return await response.arrayBuffer();
  } catch {
    // It is the same to the player.
  }
  throw new Refusal("no-download");
}

async function loadModule(): Promise<GameModule> {
  if (typeof WebAssembly !== "object" || typeof WebSocket !== "function") throw new Refusal("too-old");
  const wasmBinary = await fetchBytes(wasmUrl);
  try {
    return await loadGameModule({ wasmBinary });
  } catch {
    throw new Refusal("too-old");
  }
}

async function loadFont(): Promise<void> {
  // Its kerning tucks the dots of an address under the digits. Safari's canvas has no fontKerning to turn off.
  const font = new FontFace("Rounded", await fetchBytes(fontUrl), { weight: "bold", featureSettings: '"kern" 0' });
  document.fonts.add(await font.load());
}

function setFullscreen(game: Game, fullscreen: boolean): void {
  if (!document.fullscreenEnabled) {
    game.noteFullscreen(false);
    game.toast(tr("This browser has no full screen for pages"));
    return;
  }
  const change = fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => {
    game.noteFullscreen(document.fullscreenElement !== null);
  });
}

/** Only what is thrown out of the game is its fault. Add-ons and the apps that hold a browser raise errors too. */
function watched(game: Game, onFault: () => void): Game {
  return new Proxy(game, {
    get(target, name) {
      const method = Reflect.get(target, name) as (...values: unknown[]) => unknown;
      return (...values: unknown[]) => {
        try {
          return method.apply(target, values);
        } catch (error) {
          onFault();
          throw error;
        }
      };
    },
  });
}

async function start(): Promise<void> {
  // eslint-disable-next-line prefer-const -- the seats come before the game, and this after it
  let back: BackButton | undefined;
  // eslint-disable-next-line prefer-const -- so does a language
  let frames: Frames | undefined;
  const [module, seats] = await Promise.all([
    loadModule(),
    Seats.restore(home, (link) => back?.showPlace(link)),
    loadFont(),
  ]);
  const wakeLocker = new WakeLocker();
  const pads = new Pads();
  const painter = new Painter(canvas);
  const page: Page = {
    display: new Display(painter, pads),
    painter,
    field: new Field(input, canvas),
    mirror: new Mirror(mirror, element("#news", HTMLElement), canvas, input),
    languages: new Languages(home, () => frames?.drawSoon()),
    line: new Line(
      () => game,
      (root) => {
        if (root === home) void reloadIfUpgraded(wasmUrl);
      },
    ),
    seats,
    storage: new FileStorage((problem) => {
      game.toast(problem);
    }),
    download,
    setFullscreen: (fullscreen) => {
      setFullscreen(game, fullscreen);
    },
    saveScreenshot: () => {
      if (page.display.readsTruly()) saveAs("mazechase.png", canvas.toDataURL());
      else
        setTimeout(() => {
          game.toast(tr("This browser keeps a page from reading its own pictures"));
        });
    },
    keepAwake: (wanted) => {
      wakeLocker.set(wanted);
    },
    insistOnSound,
    handOut,
    pickFile: () => {
      pickFile(game, page);
    },
  };
  // After a fault inside the WebAssembly its memory is not to be trusted.
  const game: Game = watched(new module.Game(page, home), () => {
    giveUp("fault");
  });
  await Promise.race([page.languages.arrival, new Promise((done) => setTimeout(done, WAIT_FOR_A_LANGUAGE_MS))]);
  window.mazechase = { game, page };
  game.begin();
  back = new BackButton(game, () => frames?.drawNow());
  game.setTouched(matchMedia("(pointer: coarse)").matches);
  if (home) game.followLink(location.href);

  notice.hidden = true;
  canvas.hidden = false;
  canvas.focus();
  const speaker = new Speaker(game, module.sampleRate);
  frames = new Frames(game, canvas, speaker);
  page.mirror.listen(game, frames.drawNow.bind(frames));
  listenToInput(game, page, canvas, frames);
  pads.listen(game, frames);
}

start().catch((error: unknown) => {
  if (error instanceof Refusal) giveUp(error.message);
  else giveUp("no-start", String(error));
});
