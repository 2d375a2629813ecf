// What lets a tab get its seat back after a reload, and never take another tab's.

const KEY = "mazechase/seat";
const ASKING_MS = 200;

interface Claim {
  place: string;
  token: string;
  password: string;
  /** The page that made it was unloaded. Without this it crashed, or this tab is a duplicate of one that still runs. */
  isLeft: boolean;
}

function readClaim(): Claim | undefined {
  try {
    return (JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Claim | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function writeClaim(claim: Claim | undefined): void {
  try {
    sessionStorage.setItem(KEY, JSON.stringify(claim ?? null));
  } catch {
    // Without storage the seat lasts as long as the page.
  }
}

export class Seats {
  private current: Claim | undefined;
  private readonly otherTabs = new BroadcastChannel(KEY);

  private constructor(private readonly home: string) {
    this.otherTabs.addEventListener("message", (event) => {
      if (this.current && event.data === `who has ${this.current.token}`)
        this.otherTabs.postMessage(`taken ${this.current.token}`);
    });
    addEventListener("pagehide", () => {
      if (this.current) writeClaim({ ...this.current, isLeft: true });
    });
    addEventListener("pageshow", (event) => {
      if (event.persisted) writeClaim(this.current);
    });
  }

  static async restore(home: string): Promise<Seats> {
    const seats = new Seats(home);
    const claim = readClaim();
    if (claim && (claim.isLeft || !(await seats.isTaken(claim.token)))) seats.current = { ...claim, isLeft: false };
    writeClaim(seats.current);
    return seats;
  }

  /** The token and the password to join that room with. */
  claim(place: string, freshToken: string, password: string): Claim {
    const kept = this.current?.place === place ? this.current : undefined;
    this.current = {
      place,
      token: kept?.token ?? freshToken,
      password: password || (kept?.password ?? ""),
      isLeft: false,
    };
    writeClaim(this.current);
    return this.current;
  }

  /** The player has left on purpose. */
  release(): void {
    this.current = undefined;
    writeClaim(undefined);
    this.showPlace(`${this.home}play/`);
  }

  /** A room on another server cannot be put in the address bar. */
  showPlace(link: string): void {
    if (this.home && link.startsWith(this.home)) history.replaceState(null, "", link);
  }

  private isTaken(token: string): Promise<boolean> {
    return new Promise((resolve) => {
      this.otherTabs.addEventListener("message", (event) => {
        if (event.data === `taken ${token}`) resolve(true);
      });
      this.otherTabs.postMessage(`who has ${token}`);
      setTimeout(resolve, ASKING_MS, false);
    });
  }
}
