// Back closes an open sheet. The page's head loads this, since it must hear of Back before the router does.
//
// The first sheet to open on a page adds a spare entry to the history, for Back to use up. A sheet that closes
// otherwise leaves it for the next: taking it away at that moment could cancel a move to another page.
{
  /** @type {{ idx: number, address: string } | null} */
  let spare = null; // while the history is at it
  /** @type {Element | null} */
  let seen = null;

  new MutationObserver(() => {
    const sheet = document.querySelector(".sheet");
    if (sheet && sheet !== seen && !history.state?.spare)
      history.pushState({ ...history.state, spare: true }, "");
    seen = sheet;
    spare = history.state?.spare ? { idx: history.state.idx, address: location.href } : null;
  }).observe(document, { childList: true, subtree: true });

  addEventListener("popstate", (event) => {
    const left = spare;
    spare = event.state?.spare ? { idx: event.state.idx, address: location.href } : null;
    if (!left || left.idx !== event.state?.idx) return; // the router numbers its pages
    event.stopImmediatePropagation(); // or the router would open the page afresh
    history.replaceState(event.state, "", left.address); // a replay keeps its place there
    const closer = document.querySelector(".sheet-head button");
    if (closer instanceof HTMLElement) closer.click();
    else history.back();
  });
}
