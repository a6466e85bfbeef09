// Nobody can scroll a projector, so a list there shrinks until all of it is in view. Its CSS scales by --fit.
import { useLayoutEffect } from "react";

const HALVINGS = 6;

/** @param {HTMLElement} list */
function shrink(list) {
  /** @param {number} fit */
  const isWholeAt = (fit) => {
    list.style.setProperty("--fit", String(fit));
    return list.scrollHeight <= list.clientHeight && list.scrollWidth <= list.clientWidth;
  };
  if (isWholeAt(1)) return;
  let [whole, cut] = [0.2, 1];
  for (let n = 0; n < HALVINGS; n++) {
    const between = (whole + cut) / 2;
    [whole, cut] = isWholeAt(between) ? [between, cut] : [whole, between];
  }
  list.style.setProperty("--fit", String(whole));
}

/** @param {{ selector: string }} props */
export function Fitting({ selector }) {
  useLayoutEffect(() => {
    const list = document.querySelector(selector);
    if (!(list instanceof HTMLElement)) return;
    const fit = () => shrink(list);
    const [resized, changed] = [
      new ResizeObserver(() => requestAnimationFrame(fit)),
      new MutationObserver(fit),
    ];
    resized.observe(list);
    changed.observe(list, { childList: true, characterData: true, subtree: true });
    document.fonts.addEventListener("loadingdone", fit);
    fit();
    return () => {
      resized.disconnect();
      changed.disconnect();
      document.fonts.removeEventListener("loadingdone", fit);
    };
  }, [selector]);
  return null;
}
