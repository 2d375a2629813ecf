// Carries out the commands of client/web/page_painter.cpp on a 2D canvas.

const PANEL = 0;
const IMAGE = 1;
const CLIP = 2;

function contextOf(canvas: HTMLCanvasElement, settings?: CanvasRenderingContext2DSettings): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("this browser gives no canvas to draw on");
  return context;
}

function cssColour(rgb: number): string {
  return `#${rgb.toString(16).padStart(6, "0")}`;
}

function useFont(context: CanvasRenderingContext2D, size: number): void {
  context.font = `bold ${String(size)}px Rounded, sans-serif`;
  context.fontKerning = "none"; // older Chromium ignores the font's own settings
}

export class Painter {
  private readonly context: CanvasRenderingContext2D;
  private readonly ruler = contextOf(document.createElement("canvas"));
  private readonly images = new Map<number, HTMLCanvasElement>();
  private lastId = 0;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    willReadFrequently = false,
  ) {
    this.context = contextOf(canvas, { alpha: false, willReadFrequently });
  }

  readInto(rgba: Uint8Array): void {
    rgba.set(this.context.getImageData(0, 0, this.canvas.width, this.canvas.height).data);
  }

  png(): Uint8Array {
    const [, base64 = ""] = this.canvas.toDataURL("image/png").split(",");
    return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  }

  textWidth(text: string, size: number): number {
    this.ruler.canvas.lang = document.documentElement.lang;
    useFont(this.ruler, size);
    return Math.ceil(this.ruler.measureText(text).width);
  }

  keepImage(width: number, height: number, rgba: Uint8Array): number {
    return this.keep(width, height, (context) => {
      context.putImageData(new ImageData(new Uint8ClampedArray(rgba), width, height), 0, 0);
    });
  }

  /** Twice as high as its size, with the middle of a capital letter at half that height. */
  keepText(text: string, size: number, rgb: number): number {
    return this.keep(this.textWidth(text, size) + 2, 2 * size, (context) => {
      useFont(context, size);
      context.fillStyle = cssColour(rgb);
      context.fillText(text, 0, size + Math.floor((3 * size) / 8));
    });
  }

  dropImage(id: number): void {
    const image = this.images.get(id);
    if (image) image.width = 0; // Safari frees its memory only so
    this.images.delete(id);
  }

  paint(background: number, commands: Int32Array): void {
    const context = this.context;
    context.fillStyle = cssColour(background);
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    context.save();
    let at = 0;
    const next = (): number => commands[at++] ?? 0;
    while (at < commands.length) {
      const command = next();
      if (command === PANEL) {
        this.drawPanel(next(), next(), next(), next(), next(), next(), next(), next());
      } else if (command === IMAGE) {
        this.drawImage(next(), next(), next(), next(), next());
      } else {
        // A clip can only be undone by going back to the state from before it.
        context.restore();
        context.save();
        if (command !== CLIP) continue;
        context.beginPath();
        context.rect(next(), next(), next(), next());
        context.clip();
      }
    }
    context.restore();
  }

  private keep(width: number, height: number, draw: (context: CanvasRenderingContext2D) => void): number {
    const image = document.createElement("canvas");
    image.lang = document.documentElement.lang;
    image.width = width;
    image.height = height;
    draw(contextOf(image));
    this.images.set(++this.lastId, image);
    return this.lastId;
  }

  private drawImage(id: number, x: number, y: number, opacity: number, hiddenRows: number): void {
    const image = this.images.get(id);
    if (!image || hiddenRows >= image.height) return;
    const rows = image.height - hiddenRows;
    this.context.globalAlpha = opacity / 255;
    this.context.drawImage(image, 0, hiddenRows, image.width, rows, x, y + hiddenRows, image.width, rows);
  }

  private drawPanel(
    x: number,
    y: number,
    width: number,
    height: number,
    radius: number,
    line: number,
    rgb: number,
    opacity: number,
  ): void {
    if (width <= 0 || height <= 0) return;
    const context = this.context;
    context.globalAlpha = opacity / 255;
    context.beginPath();
    // A line lies inside the box.
    const inset = line / 2;
    const corner = Math.max(0, Math.min(radius, width / 2, height / 2) - inset);
    const [left, top, right, bottom] = [x + inset, y + inset, x + width - inset, y + height - inset];
    context.moveTo(left + corner, top);
    context.arcTo(right, top, right, bottom, corner);
    context.arcTo(right, bottom, left, bottom, corner);
    context.arcTo(left, bottom, left, top, corner);
    context.arcTo(left, top, right, top, corner);
    if (line === 0) {
      context.fillStyle = cssColour(rgb);
      context.fill();
    } else {
      context.strokeStyle = cssColour(rgb);
      context.lineWidth = line;
      context.stroke();
    }
  }
}
