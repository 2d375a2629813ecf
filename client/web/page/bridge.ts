// What this script offers the WebAssembly, and how the two are joined.
import type { Display } from "./display";
import type { Download } from "./download";
import type { Field } from "./field";
import type { Game } from "./game";
import type { Languages } from "./languages";
import type { Line } from "./line";
import type { Mirror } from "./mirror";
import type { Painter } from "./painter";
import type { Seats } from "./seats";
import type { FileStorage } from "./storage";

/** Every array that the game passes is a view into its memory, and good only during the call. */
export interface Page {
  display: Display;
  painter: Painter;
  field: Field;
  mirror: Mirror;
  languages: Languages;
  line: Line;
  seats: Seats;
  storage: FileStorage;
  download(url: string, password: string, maxBytes: number): Download;
  setFullscreen(fullscreen: boolean): void;
  saveScreenshot(): void;
  keepAwake(wanted: boolean): void;
  insistOnSound(): void;
  handOut(name: string, bytes: Uint8Array): string;
  pickFile(): void;
}

export interface GameModule {
  Game: new (page: Page, home: string) => Game;
  sampleRate: number;
}

declare global {
  /** Emscripten's loader, which stands before this script in the page. */
  function loadGameModule(settings: { wasmBinary: ArrayBuffer }): Promise<GameModule>;

  interface Window {
    /** Once the game runs. Tests and benchmarks use it too. */
    mazechase?: { game: Game; page: Page };
  }
}
