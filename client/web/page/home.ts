// The server that this page came from.

/** Its front page, with any proxy's sub-path. Empty for a page that was opened from disk or from somewhere else. */
export function findHome(place: Location): string {
  if (!place.protocol.startsWith("http")) return "";
  const patterns = [
    /^(.*\/)(?:play|watch|screen|replay|race)\/[^/]+\/*$/,
    /^(.*\/)(?:play|watch|screen|replay|race)\/$/,
    /^(.*?\/)(?:play|watch|screen|replay|race)\//,
  ];
  const root = patterns.map((pattern) => pattern.exec(place.pathname)?.[1]).find((found) => found !== undefined);
  return root === undefined ? "" : place.origin + root;
}

/** A server that no longer has this page's WebAssembly has been upgraded, and has a newer page to give. */
export async function reloadIfUpgraded(wasmUrl: string): Promise<void> {
  try {
    const response = await fetch(wasmUrl, { method: "HEAD", cache: "no-store" });
    if (response.status === 404) location.reload();
  } catch {
    // It is asked again with the next connection.
  }
}
