// The game's text and controls as elements that nobody sees, laid over where they are drawn, for screen readers.
import type { Game } from "./game";

/** As in client/ui/outline.hpp. Lengths are in the canvas's pixels. */
export interface OutlineNode {
  role: number;
  id: string;
  name: string;
  value: string;
  isOn?: boolean;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Outline {
  nodes: OutlineNode[];
  isDialog: boolean;
  focus: string;
  news: string[];
}

const ROLES = ["", "heading", "button", "switch", "spinbutton", "textbox", "slider", "application"];
const MOST_NEWS = 8;

function setOrRemove(element: Element, attribute: string, value: string | boolean | undefined): void {
  if (value === undefined || value === "") element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
}

/** While the real input lies over a field, that takes its place in the order of reading. */
function giveWayTo(input: HTMLInputElement, element: HTMLElement): void {
  if (document.activeElement === element) input.focus();
  for (const attribute of ["role", "aria-label", "tabindex"]) element.removeAttribute(attribute);
  element.textContent = "";
  element.setAttribute("aria-owns", input.id);
}

function describe(element: HTMLElement, node: OutlineNode, role: string): void {
  element.removeAttribute("aria-owns");
  const hasValue = role === "spinbutton" || role === "slider";
  const isNamedByItsText = !hasValue && role !== "textbox";
  const text = isNamedByItsText ? node.name : node.value;
  if (element.textContent !== text) element.textContent = text;
  setOrRemove(element, "role", role);
  setOrRemove(element, "aria-label", isNamedByItsText && role !== "application" ? "" : node.name || node.value);
  setOrRemove(element, "aria-level", role === "heading" ? "1" : "");
  setOrRemove(element, "aria-valuetext", hasValue ? node.value : "");
  setOrRemove(element, "aria-valuenow", hasValue ? "0" : ""); // without it the text is not read
  setOrRemove(element, "aria-checked", role === "switch" ? node.isOn : "");
  setOrRemove(element, "aria-pressed", role === "button" ? node.isOn : "");
  setOrRemove(element, "data-control", node.id);
  setOrRemove(element, "tabindex", node.id ? "-1" : ""); // the game itself moves the focus on Tab
}

export class Mirror {
  private elements = new Map<string, HTMLElement>();
  private focus = "";
  private news = new Set<string>();

  constructor(
    private readonly root: HTMLElement,
    private readonly log: HTMLElement,
    private readonly canvas: HTMLCanvasElement,
    private readonly input: HTMLInputElement,
  ) {}

  /** A screen reader sends these. Pointers pass through to the canvas. */
  listen(game: Game, redraw: () => void): void {
    const controlOf = (event: Event): HTMLElement | null => (event.target as Element).closest("[data-control]");
    this.root.addEventListener("focusin", (event) => {
      const id = controlOf(event)?.dataset["control"];
      if (id === undefined || id === this.focus) return;
      game.focusControl(id);
      redraw();
    });
    // A button in a match's corner never has the game's own focus, which is where the game would take the key.
    this.root.addEventListener("keydown", (event) => {
      const control = controlOf(event);
      if (!control || control.dataset["control"] === this.focus || (event.key !== "Enter" && event.key !== " ")) return;
      event.stopPropagation();
      control.click();
    });
    this.root.addEventListener("click", (event) => {
      const control = controlOf(event);
      const id = control?.dataset["control"];
      if (id === undefined) return;
      const isField = control?.getAttribute("role") === "textbox";
      if (isField) game.focusControl(id);
      else game.pressControl(id);
      redraw();
      if (isField) this.input.focus();
    });
  }

  show(outline: Outline): void {
    const active = document.activeElement;
    const isInTheGame = active === this.canvas || active === document.body || this.root.contains(active);
    const hasMoved = outline.focus !== this.focus;
    this.focus = outline.focus;

    const title = outline.nodes.find((node) => ROLES[node.role] === "heading")?.name;
    const isNewPage = (this.root.getAttribute("aria-label") ?? "") !== (title ?? "");
    setOrRemove(this.root, "role", outline.isDialog ? "dialog" : "main");
    setOrRemove(this.root, "aria-label", title);
    this.arrange(outline.nodes);

    // Between those moves a screen reader may roam, and must not be pulled back.
    const isLost = !document.activeElement || document.activeElement === document.body || active === this.canvas;
    if (isInTheGame && (hasMoved || isLost))
      (this.elements.get(`#${outline.focus}`) ?? this.canvas).focus({ preventScroll: true });

    // A dialog's focus is on a button, which does not say what is asked.
    const opening = outline.isDialog ? outline.nodes.find((node) => node.role === 0)?.name : undefined;
    if (isNewPage) this.announce([title, opening]);
    this.announce(outline.news.filter((each) => !this.news.has(each)));
    this.news = new Set(outline.news);
  }

  /** An element that stays is not made anew, or a screen reader would lose its place. */
  private arrange(nodes: OutlineNode[]): void {
    const wanted = new Map<string, HTMLElement>();
    const units = this.canvas.clientWidth / this.canvas.width;
    let texts = 0;
    for (const node of nodes) {
      const key = node.id ? `#${node.id}` : String(texts++);
      const element = this.elements.get(key) ?? document.createElement("div");
      const role = ROLES[node.role] ?? "";
      if (role === "textbox" && node.id === this.focus && !this.input.hidden) giveWayTo(this.input, element);
      else describe(element, node, role);
      const [left, top, width, height] = [node.x, node.y, node.width, node.height].map(
        (pixels) => `${String(Math.round(pixels * units))}px`,
      );
      Object.assign(element.style, { left, top, width, height });
      wanted.set(key, element);
    }
    for (const [key, element] of this.elements) if (!wanted.has(key)) element.remove();
    let next = this.root.firstElementChild;
    for (const element of wanted.values()) {
      if (element === next) next = next.nextElementSibling;
      else if (element !== document.activeElement) this.root.insertBefore(element, next);
      else next = this.skipTo(element, next);
    }
    this.elements = wanted;
  }

  /** To move the element in focus would blur it, so those before it go instead, and are put back in their turn. */
  private skipTo(element: HTMLElement, next: Element | null): Element | null {
    while (next && next !== element) {
      const passed = next;
      next = next.nextElementSibling;
      passed.remove();
    }
    return element.nextElementSibling;
  }

  private announce(lines: (string | undefined)[]): void {
    for (const line of lines) {
      if (line) this.log.append(Object.assign(document.createElement("p"), { textContent: line }));
    }
    while (this.log.childElementCount > MOST_NEWS) this.log.firstElementChild?.remove();
  }
}
