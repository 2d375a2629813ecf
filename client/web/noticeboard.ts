// Keeps the front page's lists up to date, without disturbing whoever is reading or tabbing through them.

const REFRESH_MS = 10_000;

function renew(section: Element, fresh: Element): void {
  const selection = getSelection();
  const isBeingCopied = selection !== null && !selection.isCollapsed && section.contains(selection.anchorNode);
  if (isBeingCopied || section.isEqualNode(fresh)) return;

  const focused = section.contains(document.activeElement) ? document.activeElement : null;
  const successor = [...fresh.querySelectorAll("a")].find(
    (link) => link.getAttribute("href") === focused?.getAttribute("href"),
  );
  if (focused && !successor) return;
  section.replaceWith(fresh);
  successor?.focus({ preventScroll: true });
}

async function refresh(): Promise<void> {
  if (document.hidden) return;
  // A page that was opened with a login in its URL may not fetch that URL. The browser remembers the login.
  const response = await fetch(location.origin + location.pathname + location.search);
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  for (const section of document.querySelectorAll("section[id]")) {
    const fresh = page.getElementById(section.id);
    if (fresh) renew(section, fresh);
  }
}

function refreshQuietly(): void {
  refresh().catch(() => undefined); // the server is away, and the next try may find it back
}

setInterval(refreshQuietly, REFRESH_MS);
document.addEventListener("visibilitychange", refreshQuietly);

export {};
