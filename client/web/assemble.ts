// Puts the page together, in two forms: gzipped files for a server to embed, and one file that plays from disk.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const [templateFile, glueFile, scriptFile, noticeboardFile, fontFile, iconFile, outFolder] = process.argv.slice(2);
if (!templateFile || !glueFile || !scriptFile || !noticeboardFile || !fontFile || !iconFile || !outFolder) {
  throw new Error("usage: assemble TEMPLATE GAME.js PAGE.js NOTICEBOARD.js FONT ICON FOLDER");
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
const wasm = withPaddedHandlers(glueFile.replace(/\.js$/, ".wasm"));
const font = readFileSync(fontFile);
const noticeboard = readFileSync(noticeboardFile);
const icon = readFileSync(iconFile);

function dataUrl(type: string, bytes: Buffer): string {
  return `data:${type};base64,${bytes.toString("base64")}`;
}

function page(wasmUrl: string, fontUrl: string): string {
  const values: Record<string, string> = {
    script,
    scriptHash: createHash("sha256").update(script).digest("base64"),
    icon: dataUrl("image/svg+xml", icon),
    wasm: wasmUrl,
    font: fontUrl,
  };
  return template.replace(/\{\{(\w+)\}\}/g, (blank, name: string) => values[name] ?? blank);
}

// With its hash in its name a file can be cached for good.
function nameByHash(bytes: Buffer, ending: string): string {
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${ending}`;
}

const wasmName = nameByHash(wasm, "wasm");
const fontName = nameByHash(font, "ttf");
const served = new Map([
  ["index.html.gz", gzipped(page(`page/${wasmName}`, `page/${fontName}`))],
  [`${wasmName}.gz`, gzipped(wasm)],
  [`${fontName}.gz`, gzipped(font)],
  [`${nameByHash(noticeboard, "js")}.gz`, gzipped(noticeboard)],
]);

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
writeFileSync(join(outFolder, "mazechase.html"), page(dataUrl("application/wasm", wasm), dataUrl("font/ttf", font)));
