// Files into the game and out of it.
import type { Page } from "./bridge";
import type { Game } from "./game";

const LARGEST_DROP = 256 * 1024 * 1024;
const TIME_TO_SAVE_MS = 60_000;

/** A text log may come with its maze, and is then the one to open. */
async function readAndOpen(game: Game, page: Page, files: File[]): Promise<void> {
  const chosen = files.find((file) => !file.name.toLowerCase().endsWith(".maze")) ?? files[0];
  if (!chosen) return;
  if (files.reduce((bytes, file) => bytes + file.size, 0) > LARGEST_DROP) {
    game.toast("That is larger than the limit of 256 MiB");
    return;
  }
  const contents = await Promise.all(
    files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const),
  );
  page.storage.dropped = new Map(contents);
  game.fileDropped(chosen.name);
}

export function openFiles(game: Game, page: Page, files: File[]): void {
  readAndOpen(game, page, files).catch(() => {
    game.toast("That could not be read as a file");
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

export function handOut(name: string, bytes: Uint8Array): void {
  const url = URL.createObjectURL(new Blob([bytes.slice()], { type: "application/octet-stream" }));
  saveAs(name, url);
  setTimeout(() => {
    URL.revokeObjectURL(url);
  }, TIME_TO_SAVE_MS);
}
