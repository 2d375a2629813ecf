import type { Game } from "./game";
import { tr } from "./words";

// Past this the line is stalled, and more would only be stale when it arrives.
const MOST_BUFFERED_BYTES = 4096;
const LONGEST_DIAL_MS = 30_000;
// Safari can leave its first WebSocket hanging. This is less than the game waits for an answer.
const FIRST_DIAL_MS = 3500;

function whyNoLine(): string {
  return navigator.userAgent.includes("Mac OS X")
    ? tr(
        "the server is not running or is full, or a proxy does not pass WebSockets on. With iCloud Private Relay, choose Show IP Address in Safari's page menu",
      )
    : tr("the server is not running or is full, or a proxy does not pass WebSockets on");
}

/** The WebSockets to a server, and the timer of the client that uses them. */
export class Line {
  /** By their numbers. Only the first one's closing matters: the game stops using a lane that brings nothing. */
  private readonly lanes = new Map<number, WebSocket>();
  private root = "";
  private dialledAt = 0;
  private hasFailed = false;
  private hasOpened = false;
  private hello: Uint8Array<ArrayBuffer> | undefined;
  private timer = 0;
  private due = Infinity;

  constructor(
    private readonly game: () => Game,
    private readonly onOpen: (root: string) => void,
  ) {}

  /** `root` is the server's front page. Whatever goes wrong is reported later, never from within this call. */
  dial(root: string): void {
    // Firefox puts off a dial that follows failed ones, and giving that up would only put off the next for longer.
    const isPutOff = this.hasOpened && this.hasFailed && this.lanes.get(0)?.readyState === WebSocket.CONNECTING;
    if (isPutOff && root === this.root && performance.now() - this.dialledAt < LONGEST_DIAL_MS) return;
    this.dialledAt = performance.now();
    this.close();
    this.root = root;
    const socket = this.connect(0, "ws");
    if (!socket) {
      const isMixed = location.protocol === "https:" && root.startsWith("http:");
      setTimeout(() => {
        this.game().lineClosed(
          isMixed ? tr("a page on https may reach only https links") : tr("the browser does not allow that address"),
        );
      });
      return;
    }
    socket.onopen = () => {
      this.hasFailed = false;
      this.hasOpened = true;
      if (this.hello) socket.send(this.hello);
      this.onOpen(root);
    };
    socket.onclose = () => {
      this.hasFailed = true;
      this.game().lineClosed(whyNoLine());
    };
    if (this.hasOpened) return;
    setTimeout(() => {
      if (this.hasOpened || this.lanes.get(0) !== socket) return;
      this.closeLane(0);
      this.game().lineClosed(whyNoLine());
    }, FIRST_DIAL_MS);
  }

  openLane(lane: number): void {
    this.closeLane(lane);
    this.connect(lane, "ws?lane");
  }

  closeLane(lane: number): void {
    const socket = this.lanes.get(lane);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.lanes.delete(lane);
  }

  send(lane: number, datagram: Uint8Array): void {
    const socket = this.lanes.get(lane);
    if (lane === 0 && socket?.readyState === WebSocket.CONNECTING) this.hello = new Uint8Array(datagram);
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MOST_BUFFERED_BYTES)
      socket.send(new Uint8Array(datagram));
  }

  /** A timer that is set for sooner stays: the game is asked again then, and that is cheaper than one for each message. */
  wakeIn(milliseconds: number): void {
    const due = performance.now() + milliseconds;
    if (due >= this.due) return;
    clearTimeout(this.timer);
    this.due = due;
    this.timer = window.setTimeout(() => {
      this.due = Infinity;
      this.game().lineTimer();
    }, Math.ceil(milliseconds));
  }

  hangUp(): void {
    this.hasOpened = false;
    this.close();
    clearTimeout(this.timer);
    this.due = Infinity;
  }

  private connect(lane: number, target: string): WebSocket | undefined {
    let socket: WebSocket;
    try {
      socket = new WebSocket(this.root.replace(/^http/, "ws") + target);
    } catch {
      return undefined;
    }
    socket.binaryType = "arraybuffer";
    socket.onmessage = (event) => {
      if (event.data instanceof ArrayBuffer) this.game().lineMessage(new Uint8Array(event.data), lane);
    };
    this.lanes.set(lane, socket);
    return socket;
  }

  private close(): void {
    for (const lane of [...this.lanes.keys()]) this.closeLane(lane);
    this.hello = undefined;
  }
}
