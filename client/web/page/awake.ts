/** A blank film from a stream. Browsers keep the screen on for one, as for a video call. */
function blankFilm(): HTMLVideoElement {
  const source = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const film = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  film.srcObject = source.captureStream(1);
  film.ariaHidden = "true";
  document.body.prepend(film); // behind the canvas
  const context = source.getContext("2d");
  context?.fillRect(0, 0, 2, 2);
  setInterval(() => context?.fillRect(0, 0, 2, 2), 1000);
  return film;
}

/** Keeps the screen on, if the browser lets it. Only a page on https may ask; one on plain http plays a film. */
export class WakeLocker {
  private isWanted = false;
  private lock: Promise<WakeLockSentinel | undefined> | undefined;
  private film: HTMLVideoElement | undefined;

  constructor() {
    // A hidden page loses its lock, and a phone that saves power plays a film only after a tap.
    const renew = (): void => {
      this.set(this.isWanted);
    };
    document.addEventListener("visibilitychange", renew);
    addEventListener("pointerup", () => {
      if (this.film?.paused) renew();
    });
  }

  set(isWanted: boolean): void {
    this.isWanted = isWanted;
    const isDue = isWanted && !document.hidden;
    if ("wakeLock" in navigator) {
      this.lock?.then((lock) => lock?.release()).catch(() => undefined);
      this.lock = isDue ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
    } else if (isDue) {
      this.play().catch(() => undefined);
    } else {
      this.film?.pause();
    }
  }

  private async play(): Promise<void> {
    this.film ??= blankFilm();
    await this.film.play();
  }
}
