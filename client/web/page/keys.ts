// From a browser's names for the places of keys to the game's, which are SDL's.

const RENAMED: Record<string, string> = {
  Enter: "Return",
  Comma: ",",
  Period: ".",
  Minus: "-",
  Equal: "=",
  Slash: "/",
  Backslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Backquote: "`",
  BracketLeft: "[",
  BracketRight: "]",
  ShiftLeft: "Left Shift",
  ShiftRight: "Right Shift",
  NumpadAdd: "Keypad +",
  NumpadSubtract: "Keypad -",
};

const UNCHANGED = new Set([
  "Escape",
  "Space",
  "Tab",
  "Backspace",
  "Delete",
  "Insert",
  "Home",
  "End",
  "PageUp",
  "PageDown",
]);

/** Nothing for a key that is left to the browser, as the function keys are. */
export function nameOfKey(code: string): string | undefined {
  if (UNCHANGED.has(code)) return code;
  const keypad = /^Numpad(\d|Enter)$/.exec(code)?.[1];
  if (keypad) return `Keypad ${keypad}`;
  return RENAMED[code] ?? /^(?:Key|Digit|Arrow)(.+)$/.exec(code)?.[1];
}

/** A key that types something goes by its place, and any other by what the player's layout makes of it. */
export function nameOfPress({ code, key }: KeyboardEvent): string | undefined {
  const hasMeaning = key.length > 1 && !code.startsWith("Numpad");
  // A phone's keyboard names no place for its keys.
  return (hasMeaning ? nameOfKey(key) : undefined) ?? nameOfKey(code || key);
}
