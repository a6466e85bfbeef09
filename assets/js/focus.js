// Keeps the keyboard's place. When what had the focus goes, the focus moves to something that makes no move by
// being pressed, if there is such a thing: another player's move may have caused it.
const STOPS = "a[href], button:enabled, input:not([type=hidden]), select:enabled, textarea, summary, [tabindex='0']";
const HEIRS = [
  "[data-heir]",
  "[data-drawn] .card:enabled",
  ".dock .card.selected",
  ".drawn .card:enabled",
  ".hand .card:enabled",
  ".prompt",
  "main h1",
  "h1",
];
const openSheet = () => document.querySelector(".sheet");
const FOLDED = "details:not([open]) > :not(summary)";
const usable = (element) => element?.isConnected && !element.disabled && element.getClientRects().length > 0 && !element.closest(FOLDED);
let focused = null;
let opener = null; // what had the focus when it was last outside a sheet

function restore() {
  // `usable` comes last, since it makes the browser lay the page out.
  if (!focused || (focused.isConnected && !focused.disabled && !focused.closest(".exploring")) || usable(focused)) return;
  const heirs = HEIRS.map((selector) => document.querySelector(selector));
  const heir = openSheet()?.querySelector("[data-heir]") ?? openSheet()?.querySelector(STOPS) ?? [opener, ...heirs].find(usable);
  if (heir && !heir.matches(STOPS)) heir.tabIndex = -1;
  heir?.focus({ preventScroll: true });
}

function step(stops, by) {
  // What has the focus may be no stop itself, such as the heading of a question.
  const from = document.activeElement;
  const lies = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const inOrder = by > 0 ? stops : [...stops].reverse();
  const next = inOrder.find((stop) => from.compareDocumentPosition(stop) & lies) ?? inOrder[0];
  next?.focus();
  if (next?.matches("input")) next.select(); // as the browser's own Tab would
}

function onKey(event) {
  const [sheet, by] = [openSheet(), { ArrowLeft: -1, ArrowRight: 1 }[event.key]];
  if (sheet && event.key === "Escape") sheet.querySelector(".sheet-head button").click();
  else if (sheet && event.key === "Tab") step([...sheet.querySelectorAll(STOPS)].filter(usable), event.shiftKey ? -1 : 1);
  else if (by && !event.altKey && event.target.matches(".dock .card")) step([...document.querySelectorAll(".dock button.card:enabled")], by);
  else return;
  event.preventDefault();
}

function onFocus({ target }) {
  focused = target;
  if (!target.closest(".sheet")) opener = target;
}

// Returns the way to stop.
export function keepFocus() {
  const watcher = new MutationObserver(restore);
  watcher.observe(document.body, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  document.addEventListener("focusin", onFocus);
  document.addEventListener("keydown", onKey);
  restore();
  return () => {
    watcher.disconnect();
    document.removeEventListener("focusin", onFocus);
    document.removeEventListener("keydown", onKey);
  };
}
