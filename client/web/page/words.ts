// The script's own few sentences come from the game's catalogue too.

/** Its argument must be a literal, for xgettext to find. */
export function tr(english: string): string {
  return window.mazechase?.game.translate(english) ?? english;
}
