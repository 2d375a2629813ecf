import type { Game } from "./game";
import type { Frames } from "./frames";

const POLL_MS = 8;
const MOST_PADS = 16;

// By their place in the standard layout, with the numbers of PadButton and Way in client/ui.
const BUTTONS = new Map([
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 4],
  [9, 5],
  [8, 6],
  [4, 7],
  [5, 8],
]);
const WAYS = new Map([
  [12, 1],
  [14, 2],
  [13, 3],
  [15, 4],
]);

function connected(): Gamepad[] {
  // Some browsers keep controllers from pages on plain http.
  if (!("getGamepads" in navigator)) return [];
  return [...navigator.getGamepads()].filter((pad) => pad !== null).filter((pad) => pad.index < MOST_PADS);
}

/** Controllers send no events, so they are polled while there are any. */
export class Pads {
  private readonly held = new Map<number, boolean[]>();
  private timer = 0;

  /** A bit for each. A browser gives one that returns the index that it had. */
  connected(): number {
    return [...this.held.keys()].reduce((bits, index) => bits | (1 << index), 0);
  }

  listen(game: Game, frames: Frames): void {
    const update = (): void => {
      clearInterval(this.timer);
      this.held.clear();
      for (const pad of connected())
        this.held.set(
          pad.index,
          pad.buttons.map((button) => button.pressed),
        );
      if (this.held.size > 0)
        this.timer = window.setInterval(() => {
          this.poll(game, frames);
        }, POLL_MS);
    };
    addEventListener("gamepadconnected", update);
    addEventListener("gamepaddisconnected", update);
    update();
  }

  private poll(game: Game, frames: Frames): void {
    connected().forEach((pad) => {
      const before = this.held.get(pad.index) ?? [];
      const now = pad.buttons.map((button) => button.pressed);
      this.held.set(pad.index, now);
      now.forEach((pressed, index) => {
        if (!pressed || before[index]) return;
        game.padButton(pad.index, BUTTONS.get(index) ?? 0, WAYS.get(index) ?? 0);
        frames.drawSoon();
      });
      game.padStick(pad.index, pad.axes[0] ?? 0, pad.axes[1] ?? 0);
    });
  }
}
