// The player's files. Settings, scores and mazes are in localStorage, which every tab sees at once. Replays are in IndexedDB,
// which has room for them but cannot be waited for, so the newest are also held in memory.

import { tr } from "./words";

const PREFIX = "mazechase/";
const REPLAYS = "replays/";
const STORE = "replays";
const MOST_BYTES_HELD = 256 * 1024 * 1024;

function hasLocalStorage(): boolean {
  try {
    localStorage.getItem(PREFIX);
    return true;
  } catch {
    return false;
  }
}

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("mazechase", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = () => {
      reject(request.error ?? new Error("no database"));
    };
  });
}

export class FileStorage {
  /** The files that were last dropped on the page. They are not kept. */
  dropped = new Map<string, Uint8Array>();
  /** Rises when replays have been read from the database. */
  replaysVersion = 0;
  private readonly replays = new Map<string, Uint8Array>();
  private readonly isLasting = hasLocalStorage();
  private readonly database = openDatabase();

  constructor(private readonly complain: (problem: string) => void) {
    // If it cannot be opened, the first write says so.
    const load = (): void => {
      this.database
        .then((database) => {
          this.loadReplays(database);
        })
        .catch(() => undefined);
    };
    load();
    addEventListener("focus", load); // another tab may have added some
  }

  lasts(): boolean {
    return this.isLasting;
  }

  read(name: string): Uint8Array | null {
    if (name.startsWith(REPLAYS)) return this.replays.get(name) ?? null;
    const text = this.isLasting ? localStorage.getItem(PREFIX + name) : null;
    return text === null ? (this.dropped.get(name) ?? null) : new TextEncoder().encode(text);
  }

  list(folder: string): { name: string; bytes: number }[] {
    const stored = this.isLasting ? Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)) : [];
    return [...this.replays.keys(), ...stored.map((key) => key.slice(PREFIX.length))]
      .filter((name) => name.startsWith(folder))
      .map((name) => ({ name: name.slice(folder.length), bytes: this.read(name)?.length ?? 0 }));
  }

  remove(name: string): void {
    if (this.isLasting) localStorage.removeItem(PREFIX + name);
    if (!this.replays.delete(name)) return;
    this.database
      .then((database) => database.transaction(STORE, "readwrite").objectStore(STORE).delete(name))
      .catch(() => undefined); // without a database it was only ever in memory
  }

  /** Returns why it failed, or nothing. */
  write(name: string, bytes: Uint8Array): string {
    if (name.startsWith(REPLAYS)) {
      this.keepReplay(name, bytes.slice());
      return "";
    }
    try {
      localStorage.setItem(PREFIX + name, new TextDecoder().decode(bytes));
      return "";
    } catch {
      return tr("the browser's storage is full or turned off");
    }
  }

  append(name: string, bytes: Uint8Array): string {
    const start = this.read(name) ?? new Uint8Array();
    const whole = new Uint8Array(start.length + bytes.length);
    whole.set(start);
    whole.set(bytes, start.length);
    return this.write(name, whole);
  }

  /** Not for replays. */
  rename(from: string, to: string): boolean {
    const bytes = this.read(from);
    if (!bytes || this.write(to, bytes) !== "") return false;
    localStorage.removeItem(PREFIX + from);
    return true;
  }

  private keepReplay(name: string, bytes: Uint8Array): void {
    const isNew = !this.replays.has(name);
    this.replays.set(name, bytes);
    const fail = (): void => {
      if (isNew)
        this.complain(tr("This replay will not outlast the page: the browser's storage is full or turned off"));
    };
    this.database
      .then((database) => {
        const transaction = database.transaction(STORE, "readwrite");
        transaction.objectStore(STORE).put(bytes, name);
        transaction.onabort = fail;
        transaction.commit(); // at once, since a reload aborts what is still open
      })
      .catch(fail);
  }

  // A name begins with its time, so the last are the newest.
  private loadReplays(database: IDBDatabase): void {
    const request = database.transaction(STORE).objectStore(STORE).openCursor(null, "prev");
    const known = this.replays.size;
    let held = [...this.replays.values()].reduce((sum, bytes) => sum + bytes.length, 0);
    request.onsuccess = () => {
      const cursor = request.result;
      if (!cursor || held >= MOST_BYTES_HELD) {
        if (this.replays.size !== known) ++this.replaysVersion;
        return;
      }
      const bytes: unknown = cursor.value;
      const name = cursor.key;
      if (typeof name === "string" && bytes instanceof Uint8Array && !this.replays.has(name)) {
        this.replays.set(name, bytes);
        held += bytes.length;
      }
      cursor.continue();
    };
  }
}
