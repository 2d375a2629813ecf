// The real programs, as processes on loopback that end with their test.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 60_000;
const POLL_MS = 40;

/** What a test has started or made, undone in reverse order. */
export class Scope {
  private readonly undoings: (() => unknown)[] = [];

  static async run<Result>(work: (scope: Scope) => Promise<Result>): Promise<Result> {
    const scope = new Scope();
    try {
      return await work(scope);
    } finally {
      for (const undo of scope.undoings.reverse()) await undo();
    }
  }

  defer(undo: () => unknown): void {
    this.undoings.push(undo);
  }

  folder(): string {
    const path = mkdtempSync(join(tmpdir(), "mazechase-"));
    this.defer(() => {
      rmSync(path, { recursive: true, force: true });
    });
    return path;
  }

  start(program: string, words: string[], environment: Record<string, string> = {}): Running {
    const running = new Running(spawn(program, words, { env: { ...process.env, ...environment } }));
    this.defer(() => running.stop());
    return running;
  }
}

export class Running {
  out = "";
  err = "";
  private readonly closed: Promise<unknown>;

  constructor(private readonly child: ChildProcess) {
    child.stdout?.on("data", (bytes: Buffer) => (this.out += bytes.toString()));
    child.stderr?.on("data", (bytes: Buffer) => (this.err += bytes.toString()));
    this.closed = once(child, "close");
  }

  async status(): Promise<number | null> {
    await this.closed;
    return this.child.exitCode;
  }

  /** It does nothing for that long. */
  async freeze(milliseconds: number): Promise<void> {
    this.child.kill("SIGSTOP");
    await sleep(milliseconds);
    this.child.kill("SIGCONT");
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.closed;
  }
}

/** The first answer that is not false or undefined. */
export async function until<Value>(
  what: string | (() => string),
  look: () => Value | false | undefined | Promise<Value | false | undefined>,
): Promise<Value> {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end;) {
    const value = await look();
    if (value !== false && value !== undefined) return value;
    await sleep(POLL_MS);
  }
  throw new Error(`waited in vain for ${typeof what === "string" ? what : what()}`);
}

export function program(name: string): string {
  return resolve("build/bin", name);
}

export function replayTool(...words: string[]): string {
  return execFileSync(program("mazechase-replay"), words, { encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 30 });
}

export interface Room {
  name: string;
  stage: string;
  tick: number;
  locked: boolean;
  players: { name: string; seat: number; bot: boolean }[];
  spectators: { name: string }[];
}

export class Server {
  private constructor(
    readonly process: Running,
    readonly folder: string,
    readonly udpPort: string,
    readonly httpPort: string,
  ) {}

  static async start(scope: Scope, flags: string[] = [], httpPort = "0"): Promise<Server> {
    const folder = scope.folder();
    const place = ["--bind", "127.0.0.1", "--port", "0", "--http-port", httpPort, "--data-dir", folder];
    const running = scope.start(program("mazechase-server"), [...place, ...flags]);
    const ports = await until(
      () => `the server: ${running.err}`,
      () => /udp=(\d+) http=(\d+)/.exec(running.out) ?? undefined,
    );
    return new Server(running, folder, ports[1] ?? "", ports[2] ?? "");
  }

  link(path = ""): string {
    return `http://127.0.0.1:${this.httpPort}/${path}`;
  }

  /** A native client, over UDP. */
  bots(scope: Scope, room: string, ...flags: string[]): Running {
    return scope.start(program("mazechase-bot"), [`127.0.0.1:${this.udpPort}/${room}`, ...flags]);
  }

  async rooms(): Promise<Room[]> {
    return (await (await fetch(this.link("api/rooms"))).json()) as Room[];
  }

  roomWhere(what: string, holds: (room: Room) => boolean): Promise<Room> {
    return until(what, async () => (await this.rooms()).find(holds));
  }

  async metric(name: string): Promise<number> {
    const text = await (await fetch(this.link("metrics"))).text();
    return Number(new RegExp(`^mazechase_${name} (.*)$`, "m").exec(text)?.[1]);
  }

  replayNames(): string[] {
    return readdirSync(join(this.folder, "replays")).filter((name) => name.endsWith(".mcr"));
  }

  /** The directions that the one match so far has recorded for that seat. */
  presses(seat: number): string[] {
    const [name] = this.replayNames();
    if (name === undefined) return []; // the file comes a moment after the first tick
    const log = replayTool("export", join(this.folder, "replays", name));
    return [...log.matchAll(new RegExp(`^\\d+ ${seat} (up|down|left|right)$`, "gm"))].map((line) => line[1] ?? "");
  }
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** Caddy, with the site that ships in docker/https, and a certificate from an authority of its own. */
export async function startProxy(
  scope: Scope,
  server: Server,
): Promise<{ root: string; authority: string; process: Running }> {
  const folder = scope.folder();
  const port = await freePort();
  const caddy = scope.start("caddy", ["run", "--adapter", "caddyfile", "--config", "tests/browser/Caddyfile"], {
    DOMAIN: `localhost:${port}`,
    UPSTREAM: `127.0.0.1:${server.httpPort}`,
    XDG_DATA_HOME: folder,
    XDG_CONFIG_HOME: folder,
  });
  await until(
    () => `Caddy: ${caddy.err}`,
    () => caddy.err.includes("certificate obtained successfully") && caddy.err.includes("serving initial"),
  );
  return {
    process: caddy,
    root: `https://localhost:${port}/mazechase/`,
    authority: join(folder, "caddy/pki/authorities/local/root.crt"),
  };
}
