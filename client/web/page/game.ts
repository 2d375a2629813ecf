// What the WebAssembly offers this script. client/web/main.cpp is the other end.

export interface Label {
  text: string;
  x: number;
  y: number;
}

/** All lengths are in the canvas's pixels. */
export interface Game {
  /** Once the language has come. */
  begin(): void;
  translate(english: string): string;
  focusControl(id: string): void;
  pressControl(id: string): void;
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
  hasWayBack(): boolean;

  lineMessage(datagram: Uint8Array, lane: number): void;
  lineClosed(cause: string): void;
  lineTimer(): void;

  labels(): Label[];
  hashes(name: string): string;
}
