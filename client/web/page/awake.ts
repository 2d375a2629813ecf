/** Keeps the screen on. Browsers offer that only to a page on https, and may refuse. */
export class WakeLocker {
  private isWanted = false;
  private lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor() {
    // A hidden page loses its lock.
    document.addEventListener("visibilitychange", () => {
      this.set(this.isWanted);
    });
  }

  set(isWanted: boolean): void {
    this.isWanted = isWanted;
    this.lock?.then((lock) => lock?.release()).catch(() => undefined);
    const canAsk = isWanted && !document.hidden && "wakeLock" in navigator;
    this.lock = canAsk ? navigator.wakeLock.request("screen").catch(() => undefined) : undefined;
  }
}
