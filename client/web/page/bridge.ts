// What the WebAssembly and this script offer each other. client/web/main.cpp is the other end.
import type { Display } from "./display";
import type { Download } from "./download";
import type { Field } from "./field";
import type { Line } from "./line";
import type { Painter } from "./painter";
import type { Seats } from "./seats";
import type { FileStorage } from "./storage";

export interface Label {
  text: string;
  x: number;
  y: number;
}

/** All lengths are in the canvas's pixels. */
export interface Game {
  followLink(link: string): void;
  toast(message: string): void;
  resize(width: number, height: number, density: number): void;
  /** Returns the milliseconds until the next is due; 0 for the display's next. */
  frame(): number;
  sound(samples: number): Float32Array | null;

  key(name: string, repeat: boolean, shift: boolean, alt: boolean): void;
  shortcut(letter: string, shift: boolean): void;
  pasted(text: string): void;
  pointer(phase: number, id: number, touch: boolean, x: number, y: number, repeat: boolean): void;
  padButton(pad: number, button: number, way: number): void;
  padStick(pad: number, x: number, y: number): void;
  fieldText(text: string): void;
  wheel(down: boolean): void;
  focusLost(): void;
  fileDropped(name: string): void;
  setTouched(touched: boolean): void;
  noteFullscreen(fullscreen: boolean): void;

  lineMessage(datagram: Uint8Array): void;
  lineClosed(cause: string): void;
  lineTimer(): void;

  labels(): Label[];
  hashes(name: string): string;
}

/** Every array that the game passes is a view into its memory, and good only during the call. */
export interface Page {
  display: Display;
  painter: Painter;
  field: Field;
  line: Line;
  seats: Seats;
  storage: FileStorage;
  download(url: string, password: string, maxBytes: number): Download;
  setFullscreen(fullscreen: boolean): void;
  saveScreenshot(): void;
  handOut(name: string, bytes: Uint8Array): void;
  pickMazeFile(): void;
}

export interface GameModule {
  Game: new (page: Page, home: string) => Game;
  sampleRate: number;
}

declare global {
  /** Emscripten's loader, which stands before this script in the page. */
  function loadGameModule(settings: { wasmBinary: ArrayBuffer }): Promise<GameModule>;

  interface Window {
    /** For tests and benchmarks, once the game runs. */
    mazechase?: { game: Game; page: Page };
  }
}
