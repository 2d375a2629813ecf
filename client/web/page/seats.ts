// What lets a player get their seat back after a reload or a closed tab, and never take that of a tab that is open.

const KEY = "mazechase/seat";
const SHARED_PREFIX = "mazechase-seat/"; // apart from the player's files
const ASKING_MS = 200;
const WORTH_KEEPING_MS = 24 * 60 * 60 * 1000;

interface Claim {
  place: string;
  token: string;
  password: string;
  name?: string;
  /** The page that made it was unloaded. Without this it crashed, or this tab is a duplicate of one that still runs. */
  isLeft: boolean;
}

/** What other tabs may know of a claim. A token needs no password. */
interface SharedClaim extends Omit<Claim, "password"> {
  time: number;
}

/** Without storage a seat lasts as long as the page. */
function ifAllowed<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function readClaim(): Claim | undefined {
  return ifAllowed(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Claim | null) ?? undefined;
}

function writeClaim(claim: Claim | undefined): void {
  ifAllowed(() => {
    sessionStorage.setItem(KEY, JSON.stringify(claim ?? null));
    if (!claim) return;
    const { place, token, name = "", isLeft } = claim;
    const shared: SharedClaim = { place, token, name, isLeft, time: Date.now() };
    localStorage.setItem(SHARED_PREFIX + token, JSON.stringify(shared));
  });
}

function forget(token: string): void {
  ifAllowed(() => {
    localStorage.removeItem(SHARED_PREFIX + token);
  });
}

/** Newest first. */
function sharedClaims(): SharedClaim[] {
  const keys = ifAllowed(() => Object.keys(localStorage).filter((key) => key.startsWith(SHARED_PREFIX))) ?? [];
  const claims = keys.flatMap(
    (key) => ifAllowed(() => JSON.parse(localStorage.getItem(key) ?? "") as SharedClaim) ?? [],
  );
  const isStale = (claim: SharedClaim): boolean => Date.now() - claim.time > WORTH_KEEPING_MS;
  for (const claim of claims.filter(isStale)) forget(claim.token);
  return claims.filter((claim) => !isStale(claim)).sort((one, other) => other.time - one.time);
}

export class Seats {
  private current: Claim | undefined;
  private readonly otherTabs = ifAllowed(() => new BroadcastChannel(KEY));
  /** Tokens whose tabs did not answer as this page loaded. A phone ends a tab without telling it. */
  private readonly orphans = new Set<string>();

  private constructor(
    private readonly home: string,
    private readonly onPlace: (link: string) => void,
  ) {
    this.otherTabs?.addEventListener("message", (event) => {
      if (this.current && event.data === `who has ${this.current.token}`)
        this.otherTabs?.postMessage(`taken ${this.current.token}`);
      if (typeof event.data === "string" && event.data.startsWith("taken "))
        this.orphans.delete(event.data.slice("taken ".length));
    });
    addEventListener("pagehide", () => {
      if (this.current) writeClaim({ ...this.current, isLeft: true });
    });
    addEventListener("pageshow", (event) => {
      if (event.persisted) writeClaim(this.current);
    });
  }

  static async restore(home: string, onPlace: (link: string) => void): Promise<Seats> {
    const seats = new Seats(home, onPlace);
    const own = readClaim();
    await seats.findOrphans([...sharedClaims(), ...(own ? [own] : [])]);
    if (own && (own.isLeft || seats.orphans.delete(own.token))) seats.current = { ...own, isLeft: false };
    writeClaim(seats.current);
    return seats;
  }

  /** The token and the password to join that room with. */
  claim(place: string, freshToken: string, password: string, name: string): Claim {
    const own = this.current?.place === place ? this.current : undefined;
    const isOnOffer = (claim: SharedClaim): boolean =>
      claim.place === place && claim.name === name && (claim.isLeft || this.orphans.has(claim.token));
    const token = own?.token ?? sharedClaims().find(isOnOffer)?.token ?? freshToken;
    this.orphans.delete(token);
    this.current = { place, token, password: password || (own?.password ?? ""), name, isLeft: false };
    writeClaim(this.current);
    this.otherTabs?.postMessage(`taken ${token}`);
    return this.current;
  }

  /** The player has left on purpose. */
  release(): void {
    if (this.current) forget(this.current.token);
    this.current = undefined;
    writeClaim(undefined);
    this.showPlace(`${this.home}play/`);
  }

  /** A room on another server cannot be put in the address bar. */
  showPlace(link: string): void {
    if (this.home && link.startsWith(this.home)) this.onPlace(link);
  }

  private async findOrphans(claims: Omit<Claim, "password">[]): Promise<void> {
    for (const { token } of claims.filter((claim) => !claim.isLeft)) {
      this.orphans.add(token);
      this.otherTabs?.postMessage(`who has ${token}`);
    }
    if (this.orphans.size > 0) await new Promise((done) => setTimeout(done, ASKING_MS));
  }
}
