import type { Game } from "./game";

// Past this the line is stalled, and more would only be stale when it arrives.
const MOST_BUFFERED_BYTES = 4096;

/** The WebSocket to a server, and the timer of the client that uses it. */
export class Line {
  private socket: WebSocket | undefined;
  private hello: Uint8Array<ArrayBuffer> | undefined;
  private timer = 0;
  private due = Infinity;

  constructor(
    private readonly game: () => Game,
    private readonly onOpen: (root: string) => void,
  ) {}

  /** `root` is the server's front page. Whatever goes wrong is reported later, never from within this call. */
  dial(root: string): void {
    this.close();
    let socket: WebSocket;
    try {
      socket = new WebSocket(`${root.replace(/^http/, "ws")}ws`);
    } catch {
      const isMixed = location.protocol === "https:" && root.startsWith("http:");
      setTimeout(() => {
        this.game().lineClosed(
          isMixed ? "a page on https may reach only https links" : "the browser does not allow that address",
        );
      });
      return;
    }
    socket.binaryType = "arraybuffer";
    socket.onopen = () => {
      if (this.hello) socket.send(this.hello);
      this.onOpen(root);
    };
    socket.onmessage = (event) => {
      if (event.data instanceof ArrayBuffer) this.game().lineMessage(new Uint8Array(event.data));
    };
    socket.onclose = () => {
      this.game().lineClosed("the server is not running or is full, or a proxy does not pass WebSockets on");
    };
    this.socket = socket;
  }

  send(datagram: Uint8Array): void {
    const socket = this.socket;
    if (socket?.readyState === WebSocket.CONNECTING) this.hello = new Uint8Array(datagram);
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
    this.close();
    clearTimeout(this.timer);
    this.due = Infinity;
  }

  private close(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = this.hello = undefined;
  }
}
