// Runs in every page of every test. A control with no name, for eyes or for a screen reader, is an error.
{
  const CONTROLS = "button, a[href], select, textarea, summary, input:not([type=hidden])";
  const hasWords = (/** @type {string | null} */ text) => /[\p{L}\p{N}]/u.test(text ?? "");
  const isNamed = (/** @type {any} */ control) =>
    [control, ...(control.labels ?? []), ...control.querySelectorAll("[aria-label]")].some(
      (each) =>
        hasWords(each.getAttribute("aria-label")) || (!each.matches("select") && hasWords(each.textContent)),
    );
  let due = false;
  const look = () => {
    due = false;
    if (document.readyState === "loading") return; // half a link may have been read
    for (const control of document.querySelectorAll(CONTROLS)) {
      if (!isNamed(control)) console.error(`A control has no name: ${control.outerHTML.slice(0, 300)}`);
    }
  };
  document.addEventListener("DOMContentLoaded", look);
  new MutationObserver(() => {
    if (!due) requestAnimationFrame(look);
    due = true;
  }).observe(document, { childList: true, subtree: true, characterData: true });
}
