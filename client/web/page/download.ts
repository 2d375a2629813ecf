import { tr } from "./words";

/** Filled in as the request goes on. */
export interface Download {
  status: number;
  body: Uint8Array | null;
  key: string;
  failure: string;
}

async function fetchInto(progress: Download, url: string, password: string, maxBytes: number): Promise<void> {
  // Authorization is left to a proxy's own login. The other header keeps the browser from asking for ours.
  const headers = { "X-Requested-With": "mazechase", "Mazechase-Password": encodeURIComponent(password) };
  const response = await fetch(url, { headers });
  if (Number(response.headers.get("content-length")) > maxBytes) {
    progress.failure = tr("that file is larger than any replay");
    return;
  }
  progress.status = response.status;
  progress.key = response.headers.get("mazechase-replay-key") ?? "";
  progress.body = new Uint8Array(await response.arrayBuffer());
}

export function download(url: string, password: string, maxBytes: number): Download {
  const progress: Download = { status: 0, body: null, key: "", failure: "" };
  fetchInto(progress, url, password, maxBytes).catch(() => {
    progress.failure = url.startsWith(location.origin)
      ? tr("the server did not answer")
      : tr("a page may not fetch from another server; open that link in a tab of its own");
  });
  return progress;
}
