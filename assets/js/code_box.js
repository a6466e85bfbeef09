// Hands over from the plain code box, which came with the document (web/home/early_page.py), to React's.
import { createElement, useLayoutEffect, useState } from "react";

/** @param {string} page */
const boxIn = (page) => /** @type {HTMLInputElement} */ (document.querySelector(`${page} .join input`));
const ownBox = () => boxIn(".page:not(#early)");

/**
 * The focus moves before the early box goes, since an on-screen keyboard closes once no field has it.
 * @param {HTMLElement} early
 */
function takeOver(early) {
  const [from, to] = [boxIn("#early"), ownBox()];
  if (early.querySelector("button:active")) from.form?.submit(); // the press would end on nothing
  to.value = from.value;
  if (document.activeElement === from) to.focus({ preventScroll: true });
  else if (early.querySelector("button:focus"))
    to.form?.querySelector("button")?.focus({ preventScroll: true });
  to.setSelectionRange(from.selectionStart, from.selectionEnd, from.selectionDirection ?? undefined);
  early.remove();
  document.getElementById("early-title")?.remove();
}

/**
 * Shows why a code was refused. Until the socket has answered, the form posts as the early one does.
 * @param {{ connected: boolean, problem: string }} props
 */
export function CodeBoxKeeper({ connected, problem }) {
  const [earlier, setEarlier] = useState(() => document.querySelector("#early .problem")?.textContent ?? "");

  useLayoutEffect(() => {
    const early = document.getElementById("early");
    if (early) takeOver(early);
  }, []);

  useLayoutEffect(() => {
    const form = /** @type {HTMLFormElement} */ (ownBox().form);
    /** @param {Event} event */
    const onSubmit = (event) => (connected ? setEarlier("") : event.stopPropagation()); // out of Reflex's reach
    form.method = "post";
    form.addEventListener("submit", onSubmit);
    return () => form.removeEventListener("submit", onSubmit);
  }, [connected]);

  const sentence = problem || earlier;
  return sentence ? createElement("p", { className: "problem", role: "alert" }, sentence) : null;
}
