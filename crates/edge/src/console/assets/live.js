// @ts-check
// Refreshes the page's `data-live` regions in place. Every page also works without this script.

const EVERY_MS = 10_000;
const toggle = document.getElementById("live");
let isPaused = false;
let isFetching = false;

/** Whether the reader has focused, selected, opened or scrolled something in the region.
 * Such a region is not refreshed.
 * @param {Element} region */
function isInUse(region) {
  const selection = getSelection();
  const isSelected = selection?.isCollapsed === false && selection.containsNode(region, true);
  const isScrolled = [...region.querySelectorAll(".scroll")].some((box) => box.scrollTop > 0);
  return isSelected || isScrolled || region.querySelector(":focus-visible, details[open]") !== null;
}

/** Replaces each region with its counterpart in a newly fetched copy of the page.
 * @param {Document} fresh */
function updateRegions(fresh) {
  const regions = [...document.querySelectorAll("[data-live]")];
  const main = fresh.querySelector("main");
  // If no region matches, replace all the content. That happens when the first agent replaces the
  // welcome page, or when what the page showed was erased.
  if (main && regions.every((region) => !fresh.getElementById(region.id))) {
    document.querySelector("main")?.replaceWith(main);
  }
  for (const region of regions) {
    const next = fresh.getElementById(region.id);
    if (next && !next.isEqualNode(region) && !isInUse(region)) region.replaceWith(next);
  }
  document.title = fresh.title;
}

/** @param {"Live" | "Paused" | "Offline"} state */
function show(state) {
  if (toggle) toggle.textContent = toggle.dataset.state = state;
}

async function refresh() {
  if (isPaused || isFetching || document.hidden) return;
  isFetching = true;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(EVERY_MS) });
    if (response.status === 401) return location.reload();
    const isPage = response.ok || response.status === 404;
    const text = await response.text();
    if (isPaused) return;
    if (isPage) updateRegions(new DOMParser().parseFromString(text, "text/html"));
    show(isPage ? "Live" : "Offline");
  } catch {
    if (!isPaused) show("Offline");
  } finally {
    isFetching = false;
  }
}

if (toggle) {
  show("Live");
  toggle.hidden = false;
  toggle.addEventListener("click", () => {
    isPaused = !isPaused;
    show(isPaused ? "Paused" : "Live");
    void refresh();
  });
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, EVERY_MS);
}
