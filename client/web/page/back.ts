import type { Game } from "./game";

const MARK = "mazechase/in the game";

/** Makes the browser's Back, which a swipe from the edge also means, do what Esc does. At the menu it leaves as usual. */
export class BackButton {
  private place = location.href;

  constructor(
    private readonly game: Game,
    private readonly redraw: () => void,
  ) {
    // A browser skips an entry that was added before the player acted.
    for (const type of ["pointerup", "keydown"]) {
      addEventListener(type, () => {
        setTimeout(() => {
          this.guard();
        });
      });
    }
    addEventListener("popstate", () => {
      this.goBack();
    });
  }

  /** In the address bar. */
  showPlace(link: string): void {
    history.replaceState(history.state, "", link);
    this.place = location.href;
  }

  private isGuarded = history.state === MARK;
  private placeBelow = location.href;

  private guard(): void {
    if (this.isGuarded || !this.game.hasWayBack()) return;
    this.placeBelow = location.href;
    history.pushState(MARK, "", this.place);
    this.isGuarded = true;
  }

  private goBack(): void {
    // Two links that differ only in their secret are the same page to a browser, and it comes here for those too.
    const isAnotherLink = history.state === null && location.href !== this.placeBelow;
    if (isAnotherLink) {
      location.reload();
    } else if (history.state === MARK) {
      this.isGuarded = true; // by Forward
    } else if (this.game.hasWayBack()) {
      this.isGuarded = false;
      history.replaceState(null, "", this.place);
      this.game.key("Escape", false, false, false);
      this.redraw();
      this.guard();
    } else {
      this.isGuarded = false;
      history.back();
    }
  }
}
