/** In the canvas's pixels. */
export interface Entry {
  name: string;
  text: string;
  hint: string;
  secret: boolean;
  isName: boolean;
  size: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

// So that the outline of the game's own field shows around it.
const INSET = 4;
const TAP_SLACK = 10;

/** A real input, laid over the game's field in focus. That brings the caret, pasting, composing and a phone's keyboard. */
export class Field {
  /** With a keyboard it takes the focus by itself. With fingers it waits for a tap, or a keyboard would spring up unasked. */
  usesKeys = !matchMedia("(pointer: coarse)").matches;
  private name = "";
  private isComposing = false;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly canvas: HTMLCanvasElement,
  ) {
    input.addEventListener("compositionstart", () => (this.isComposing = true));
    input.addEventListener("compositionend", () => (this.isComposing = false));
  }

  onText(listener: (text: string) => void): void {
    this.input.addEventListener("input", () => {
      listener(this.input.value);
    });
  }

  hasFocus(): boolean {
    return document.activeElement === this.input && !this.input.hidden;
  }

  show(entry: Entry): void {
    const input = this.input;
    const inUnits = (pixels: number): string => `${String((pixels * this.canvas.clientWidth) / this.canvas.width)}px`;
    Object.assign(input.style, {
      left: inUnits(entry.x),
      top: `calc(${inUnits(entry.y)} + ${String(INSET)}px)`,
      width: inUnits(entry.width),
      height: `calc(${inUnits(entry.height)} - ${String(2 * INSET)}px)`,
      fontSize: inUnits(entry.size),
    });
    if (entry.name !== this.name) {
      this.name = entry.name;
      input.type = entry.secret ? "password" : "text";
      input.placeholder = entry.hint;
      input.autocapitalize = entry.isName ? "words" : "off";
      input.setAttribute("aria-label", entry.name);
      input.hidden = false;
    }
    // The game has the last word, as on a name that is too long; but not in the middle of a word being composed.
    if (input.value !== entry.text && !this.isComposing) input.value = entry.text;
    if (this.usesKeys && !this.hasFocus()) input.focus();
  }

  hide(): void {
    if (this.input.hidden) return;
    this.name = "";
    this.isComposing = false;
    this.input.value = "";
    this.input.hidden = true;
    this.canvas.focus();
  }

  /** After the game has handled a touch that went from one height to another. */
  noteTap(fromY: number, toY: number): void {
    if (this.input.hidden) return;
    const box = this.input.getBoundingClientRect();
    if (Math.abs(toY - fromY) < TAP_SLACK && toY >= box.top - INSET && toY <= box.bottom + INSET) {
      this.input.focus();
    } else {
      this.canvas.focus();
    }
  }
}
