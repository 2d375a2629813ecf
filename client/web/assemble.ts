// Puts the page together, in two forms: gzipped files for a server to embed, and one file that plays from disk.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const [
  templateFile,
  noticeFile,
  wasmFile,
  glueFile,
  scriptFile,
  noticeboardFile,
  fontFile,
  iconFile,
  outFolder,
  ...catalogueFiles
] = process.argv.slice(2);
if (
  !templateFile ||
  !noticeFile ||
  !wasmFile ||
  !glueFile ||
  !scriptFile ||
  !noticeboardFile ||
  !fontFile ||
  !iconFile ||
  !outFolder
) {
  throw new Error(
    "usage: assemble TEMPLATE NOTICE GAME.wasm GAME.js PAGE.js NOTICEBOARD.js FONT ICON FOLDER [CODE.mo...]",
  );
}

/** Safari 26.0 skips a handler that directly follows the call that throws, so each gets an idle step before it. */
function withPaddedHandlers(file: string): Buffer {
  const maxBuffer = 1 << 30;
  const text = execFileSync("wasm2wat", ["--enable-exceptions", "--no-check", file], { encoding: "utf8", maxBuffer });
  const input = text.replace(/^ *(catch|catch_all|delegate)\b/gm, "nop $1");
  return execFileSync("wat2wasm", ["--enable-exceptions", "--no-check", "--output=-", "-"], { input, maxBuffer });
}

/** It packs 6% tighter than zlib can. */
function gzipped(input: Buffer | string): Buffer {
  return execFileSync("libdeflate-gzip", ["-12", "-c"], { input, maxBuffer: 1 << 30 });
}

const template = readFileSync(templateFile, "utf8");
const script = `${readFileSync(glueFile, "utf8")}\n${readFileSync(scriptFile, "utf8")}`;
const wasm = withPaddedHandlers(wasmFile);
const font = readFileSync(fontFile);
const noticeboard = readFileSync(noticeboardFile);
const icon = readFileSync(iconFile);
const catalogues = catalogueFiles.map((file) => ({ code: basename(file, ".mo"), bytes: readFileSync(file) }));
// A server puts it in, in its visitor's language. A file on disk has only this one.
const englishNotice = readFileSync(noticeFile, "utf8")
  .replace(/\{\{[#/]t\}\}/g, "")
  .replace("{{language}}", "en");

function dataUrl(type: string, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

function page(notice: string, urlOf: (bytes: Buffer, ending: string) => string): string {
  const values: Record<string, string> = {
    script,
    scriptHash: createHash("sha256").update(script).digest("base64"),
    icon: dataUrl("image/svg+xml", icon),
    wasm: urlOf(wasm, "wasm"),
    font: urlOf(font, "woff2"),
    notice,
    catalogues: catalogues
      .map(({ code, bytes }) => `<span data-catalogue="${code}" data-url="${urlOf(bytes, "mo")}"></span>`)
      .join(""),
  };
  return template.replace(/\{\{(\w+)\}\}/g, (blank, name: string) => values[name] ?? blank);
}

// With its hash in its name a file can be cached for good.
function nameByHash(bytes: Buffer, ending: string): string {
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${ending}`;
}

const served = new Map<string, Buffer>();

function serve(bytes: Buffer, ending: string): string {
  const name = nameByHash(bytes, ending);
  served.set(`${name}.gz`, gzipped(bytes));
  return `page/${name}`;
}

serve(noticeboard, "js");
served.set("index.html.gz", gzipped(page("<!-- the server's notice -->", serve)));

const servedFolder = join(outFolder, "page");
mkdirSync(servedFolder, { recursive: true });
for (const name of readdirSync(servedFolder)) {
  if (!served.has(name)) rmSync(join(servedFolder, name));
}
for (const [name, bytes] of served) {
  // A file that is the same is left alone, so that the servers are not built again.
  const path = join(servedFolder, name);
  if (!existsSync(path) || !readFileSync(path).equals(bytes)) writeFileSync(path, bytes);
}
writeFileSync(
  join(outFolder, "mazechase.html"),
  page(englishNotice, (bytes) => dataUrl("application/octet-stream", bytes)),
);
