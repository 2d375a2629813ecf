import { nameOfKey } from "./keys";
import type { Pads } from "./pads";
import { Painter } from "./painter";

/** What the screens ask about the page. */
export class Display {
  private readonly lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  private readonly labels = new Map<string, string>();

  constructor(
    private readonly painter: Painter,
    private readonly controllers: Pads,
  ) {
    // A page on plain http cannot ask for the keyboard's layout, so it learns each key's letter as it is pressed.
    addEventListener(
      "keydown",
      (event) => {
        if (!event.code) return; // a password manager's has no key at all
        const name = nameOfKey(event.code);
        const isPlainLetter = event.key.length === 1 && event.key !== " " && !event.shiftKey && !event.altKey;
        if (name?.length === 1 && isPlainLetter) this.labels.set(name, event.key.toUpperCase());
      },
      true,
    );
  }

  textWidth(text: string, size: number): number {
    return this.painter.textWidth(text, size);
  }

  openDarkroom(width: number, height: number): Painter {
    return new Painter(Object.assign(document.createElement("canvas"), { width, height }), true);
  }

  /** A browser that guards against fingerprinting answers reads of a canvas with a pattern, or with white. */
  readsTruly(): boolean {
    const [side, grey, noise] = [8, 40, 4];
    const painter = this.openDarkroom(side, side);
    const rgba = new Uint8Array(side * side * 4);
    painter.paint(grey * 0x010101, new Int32Array());
    try {
      painter.readInto(rgba);
    } catch {
      return false;
    }
    return rgba.every((value, at) => at % 4 === 3 || Math.abs(value - grey) <= noise);
  }

  wantsLessMotion(): boolean {
    return this.lessMotion.matches;
  }

  hasFocus(): boolean {
    return document.hasFocus();
  }

  pads(): number {
    return this.controllers.connected();
  }

  labelOf(key: string): string {
    return this.labels.get(key) ?? key;
  }

  /** A desktop's sheet is no help: people there paste. */
  canShare(): boolean {
    return "share" in navigator && matchMedia("(pointer: coarse)").matches;
  }

  share(message: string): void {
    navigator.share(message.includes("\n") ? { text: message } : { url: message }).catch(() => undefined); // the player has closed the sheet
  }

  /** Safari cannot. */
  buzz(milliseconds: number): void {
    if ("vibrate" in navigator) navigator.vibrate(milliseconds);
  }

  /** In the old way, because a page on plain http has no navigator.clipboard. */
  copy(text: string): boolean {
    const focused = document.activeElement;
    const holder = document.createElement("textarea");
    holder.value = text;
    holder.readOnly = true; // or a phone would show its keyboard
    holder.style.cssText = "position: fixed; top: 0; opacity: 0";
    document.body.append(holder);
    holder.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    const isCopied = document.execCommand("copy");
    holder.remove();
    if (focused instanceof HTMLElement) focused.focus();
    return isCopied;
  }
}
