// Passes keys, pointers, the wheel and dropped files on to the game.
import type { Page } from "./bridge";
import type { Game } from "./game";
import { openFiles } from "./files";
import type { Frames } from "./frames";
import { nameOfPress } from "./keys";

const POINTER_PHASES = ["pointerdown", "pointermove", "pointerup", "pointercancel"] as const;
const KEYS_THAT_LEAVE_A_FIELD = new Set(["Return", "Keypad Enter", "Escape", "Tab", "Up", "Down"]);
const WHEEL_STEP = 50; // pixels; a touchpad sends a few at a time
const PINCH_GAIN = 2;
const DOUBLE_CLICK_MS = 350;
const DOUBLE_CLICK_PIXELS = 12;

function listenToKeys(game: Game, page: Page, frames: Frames): void {
  addEventListener("keydown", (event) => {
    if (!event.key) return; // from a password manager
    const name = nameOfPress(event);
    // By its letter, or by its place in a layout that has no Latin ones.
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : name;
    if ((event.ctrlKey || event.metaKey) && (letter === "Z" || letter === "Y") && !page.field.hasFocus()) {
      event.preventDefault();
      game.shortcut(letter, event.shiftKey);
      frames.drawSoon();
    }
    if (!name || event.ctrlKey || event.metaKey || (event.altKey && name !== "Return") || event.isComposing) return;
    if (page.field.hasFocus() && !KEYS_THAT_LEAVE_A_FIELD.has(name)) return;
    event.preventDefault();
    game.key(name, event.repeat, event.shiftKey, event.altKey);
    // Keys that follow at once must find the field that this one opened.
    if (KEYS_THAT_LEAVE_A_FIELD.has(name) && name !== "Up" && name !== "Down") frames.drawNow();
    if (event.code !== "" && !page.field.hasFocus()) page.field.usesKeys = true;
    frames.drawSoon();
  });
  addEventListener("paste", (event) => {
    if (!page.field.hasFocus()) game.pasted(event.clipboardData?.getData("text") ?? "");
  });
  page.field.onText((text) => {
    game.fieldText(text);
    frames.drawSoon();
  });
}

function listenToPointers(game: Game, page: Page, canvas: HTMLCanvasElement, frames: Frames): void {
  let last = { time: -Infinity, x: 0, y: 0 };
  let isSecondClick = false;
  POINTER_PHASES.forEach((type, phase) => {
    canvas.addEventListener(type, (event) => {
      if (event.button > 0) return;
      const touch = event.pointerType !== "mouse";
      if (type === "pointerdown") {
        const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
        isSecondClick = event.timeStamp - last.time < DOUBLE_CLICK_MS && distance < DOUBLE_CLICK_PIXELS;
        last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
        page.field.usesKeys = !touch;
        if (!touch) canvas.setPointerCapture(event.pointerId);
      }
      const density = canvas.width / canvas.clientWidth;
      const corner = canvas.getBoundingClientRect(); // iOS moves it while its keyboard is up
      const [x, y] = [(event.clientX - corner.left) * density, (event.clientY - corner.top) * density];
      game.pointer(phase, event.pointerId, touch, x, y, isSecondClick);
      if (type === "pointerup" && touch) {
        frames.drawNow();
        page.field.noteTap(last.y, event.clientY);
      }
      frames.drawSoon();
    });
  });

  // No zooming, selecting, pulling to refresh or menus by accident, and no taking the focus from a field.
  for (const type of ["touchstart", "touchmove", "touchend", "mousedown", "contextmenu", "gesturestart"]) {
    canvas.addEventListener(
      type,
      (event) => {
        if (event.cancelable) event.preventDefault();
        if (type === "mousedown") window.focus();
      },
      { passive: false },
    );
  }

  let wheeled = 0;
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as the wheel with Ctrl, in smaller steps.
      const pixels = event.deltaY * (event.ctrlKey ? PINCH_GAIN : 1);
      wheeled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? pixels : Math.sign(pixels) * WHEEL_STEP;
      if (Math.abs(wheeled) < WHEEL_STEP) return;
      game.wheel(wheeled > 0);
      wheeled = 0;
      frames.drawSoon();
    },
    { passive: false },
  );
}

export function listenToInput(game: Game, page: Page, canvas: HTMLCanvasElement, frames: Frames): void {
  listenToKeys(game, page, frames);
  listenToPointers(game, page, canvas, frames);

  addEventListener("blur", () => {
    game.focusLost();
  });
  addEventListener("pagehide", () => {
    game.focusLost();
  });
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) game.focusLost();
  });
  document.addEventListener("fullscreenchange", () => {
    game.noteFullscreen(document.fullscreenElement !== null);
  });

  addEventListener("dragover", (event) => {
    event.preventDefault();
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles(game, page, [...(event.dataTransfer?.files ?? [])]);
  });
}
