// Files into the game and out of it.
import type { Page } from "./bridge";
import type { Game } from "./game";
import { tr } from "./words";

const LARGEST_DROP = 256 * 1024 * 1024;
const TIME_TO_SAVE_MS = 60_000;

/** Without the ending that handOut() may have added. */
function nameOf(file: File): string {
  return file.name.replace(/(\.maze|\.mcr)\.txt$/i, "$1");
}

/** A text log may come with its maze, and is then the one to open. */
async function readAndOpen(game: Game, page: Page, files: File[]): Promise<void> {
  const names = files.map(nameOf);
  const chosen = names.find((name) => !name.toLowerCase().endsWith(".maze")) ?? names[0];
  if (!chosen) return;
  if (files.reduce((bytes, file) => bytes + file.size, 0) > LARGEST_DROP) {
    game.toast(tr("That is larger than the limit of 256 MiB"));
    return;
  }
  const contents = await Promise.all(
    files.map(async (file) => [nameOf(file), new Uint8Array(await file.arrayBuffer())] as const),
  );
  page.storage.dropped = new Map(contents);
  game.fileDropped(chosen);
}

export function openFiles(game: Game, page: Page, files: File[]): void {
  readAndOpen(game, page, files).catch(() => {
    game.toast(tr("That could not be read as a file"));
  });
}

/** It names no kind of file, since a phone offers none of a kind that it does not know. */
export function pickFile(game: Game, page: Page): void {
  // In the document, or iOS may collect it before it has fired.
  document.querySelector("#picker")?.remove();
  const picker = Object.assign(document.createElement("input"), { type: "file", id: "picker", hidden: true });
  document.body.append(picker);
  picker.onchange = () => {
    openFiles(game, page, [...(picker.files ?? [])]);
  };
  picker.click();
}

export function saveAs(name: string, href: string): void {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

function save(file: File): void {
  const url = URL.createObjectURL(file);
  saveAs(file.name, url);
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, TIME_TO_SAVE_MS);
}

/** Returns the name that it has been given. */
export function handOut(name: string, bytes: Uint8Array): string {
  // From a page on plain http, Chrome blocks all but a few kinds of file.
  const allowed = isSecureContext || /\.(gif|png|txt)$/.test(name) ? name : `${name}.txt`;
  save(new File([bytes.slice()], allowed, { type: "application/octet-stream" }));
  return allowed;
}
