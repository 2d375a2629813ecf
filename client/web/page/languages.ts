// Which language the browser asks for, and the download of its catalogue. The game reads and uses it.
import type { Download } from "./download";

const INSISTED = "mazechase-lang";
const PATIENCE_MS = 20_000;
const YEAR_IN_SECONDS = 365 * 24 * 60 * 60;

/** AbortSignal.timeout() is newer than the oldest browsers that run the game. */
function timeoutAfter(milliseconds: number): AbortSignal {
  const control = new AbortController();
  setTimeout(() => {
    control.abort();
  }, milliseconds);
  return control.signal;
}

/** A link's ?lang= lasts as long as the tab, although the address changes with the room. */
function insistedOn(): string {
  const asked = new URLSearchParams(location.search).get("lang");
  try {
    if (asked) sessionStorage.setItem(INSISTED, asked);
    return sessionStorage.getItem(INSISTED) ?? "";
  } catch {
    return asked ?? "";
  }
}

export class Languages {
  insisted = insistedOn();
  /** Settles once the newest download has ended, in whatever way. */
  arrival: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly home: string,
    private readonly onArrival: () => void,
  ) {}

  /** The browser's own, with commas between them. */
  preferred(): string {
    return navigator.languages.join();
  }

  /** The choice goes into a cookie too, for the server's front page. */
  noteChoice(code: string): void {
    this.insisted = "";
    try {
      const lasts = code ? YEAR_IN_SECONDS : 0;
      if (this.home)
        document.cookie = `${INSISTED}=${code}; path=${new URL(this.home).pathname}; max-age=${String(lasts)}; samesite=lax`;
      sessionStorage.removeItem(INSISTED);
    } catch {
      // The game's own settings still hold it.
    }
  }

  fetch(code: string): Download {
    const progress: Download = { status: 0, body: null, key: "", failure: "" };
    const place = document.querySelector<HTMLElement>(`[data-catalogue="${code}"]`)?.dataset["url"] ?? "";
    this.arrival = fetch(new URL(place, this.home || location.href), { signal: timeoutAfter(PATIENCE_MS) })
      .then(async (response) => {
        if (!response.ok) throw new Error(response.statusText);
        progress.body = new Uint8Array(await response.arrayBuffer());
      })
      .catch((error: unknown) => (progress.failure = String(error)))
      .finally(this.onArrival);
    return progress;
  }

  /** It picks the voice of a screen reader, and the forms of Chinese and Japanese letters. */
  show(tag: string): void {
    document.documentElement.lang = tag;
  }
}
