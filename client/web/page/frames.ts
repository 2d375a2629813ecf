import type { Game } from "./game";
import type { Speaker } from "./speaker";

// More pixels than this cost memory and show nothing.
const GREATEST_DENSITY = 3;
// The speaker is topped up with each frame, and runs dry if they are much further apart.
const SOUNDING_REST_MS = 20;

/** A browser may empty every canvas of a hidden page, and a reload is the one sure way to get all back. */
function reloadOnLossOfImages(canvas: HTMLCanvasElement): void {
  canvas.addEventListener("contextrestored", () => {
    location.reload();
  });
  // Safari sends no such event, so a painted pixel stands watch.
  const watch = document.createElement("canvas").getContext("2d");
  watch?.fillRect(0, 0, 1, 1);
  const isPainted = (): boolean => {
    try {
      return watch?.getImageData(0, 0, 1, 1).data[3] === 255;
    } catch {
      return false;
    }
  };
  if (!isPainted()) return; // a browser that hides its pixels
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !isPainted()) location.reload();
  });
}

/** Keeps the canvas at its size, and draws a frame whenever the game asks for one. A hidden tab gets none. */
export class Frames {
  private animation = 0;
  private timer = 0;

  constructor(
    private readonly game: Game,
    private readonly canvas: HTMLCanvasElement,
    private readonly speaker: Speaker,
  ) {
    const redraw = (): void => {
      this.drawNow();
    };
    new ResizeObserver(redraw).observe(canvas);
    reloadOnLossOfImages(canvas);
    redraw();
  }

  /** After an event. */
  drawSoon(): void {
    if (this.animation !== 0) return;
    this.animation = requestAnimationFrame(() => {
      this.drawNow();
    });
  }

  /** For what a browser allows only while it is handling a tap, such as showing its keyboard. */
  drawNow(): void {
    if (this.canvas.hidden) return; // the game has given up
    cancelAnimationFrame(this.animation);
    clearTimeout(this.timer);
    this.animation = 0;
    this.fitCanvas();
    const rest = this.game.frame();
    const isSounding = this.speaker.topUp();
    if (rest === 0) {
      this.drawSoon();
    } else {
      this.timer = window.setTimeout(
        () => {
          this.drawSoon();
        },
        isSounding ? Math.min(rest, SOUNDING_REST_MS) : rest,
      );
    }
  }

  private fitted = "";

  private fitCanvas(): void {
    const density = Math.min(devicePixelRatio, GREATEST_DENSITY);
    const width = Math.max(1, Math.round(this.canvas.clientWidth * density));
    const height = Math.max(1, Math.round(this.canvas.clientHeight * density));
    const size = [width, height, density].join();
    if (size === this.fitted) return;
    this.fitted = size;
    this.canvas.width = width;
    this.canvas.height = height;
    this.game.resize(width, height, density);
  }
}
