// The big screen turns its own pages.

const SECONDS_A_PAGE = 8;

/** @param {string} selector */
const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {HTMLElement} pane */
const overflows = (pane) => pane.scrollHeight > pane.clientHeight + 1;

/** @param {HTMLElement} pane brings the first row that is cut off to the top, or else starts again */
function turn(pane) {
  const { top, bottom } = pane.getBoundingClientRect();
  const titles = pane.querySelector("thead");
  const rows = [...pane.querySelectorAll("tbody tr, section, a, p")].map((row) =>
    row.getBoundingClientRect(),
  );
  const next = rows.find((row) => row.bottom > bottom + 1);
  const step = next ? next.top - top - (titles ? titles.clientHeight : 0) : 0;
  const isAtEnd = pane.scrollTop + pane.clientHeight >= pane.scrollHeight - 1;
  pane.scrollTop = isAtEnd || !next ? 0 : pane.scrollTop + (step > 1 ? step : pane.clientHeight);
}

export function drawPages() {
  for (const pane of all("[data-latest]")) pane.scrollTop = pane.scrollHeight;
  for (const hold of all("[data-pause]")) hold.hidden = !all("[data-pages]").some(overflows);
}

export function startPaging() {
  if (all("[data-pause]").length === 0) return;
  addEventListener("resize", drawPages);
  setInterval(() => {
    if (all("[data-pause][aria-pressed=true]").length === 0) all("[data-pages]").forEach(turn);
  }, SECONDS_A_PAGE * 1000);
}
