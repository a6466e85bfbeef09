// The second half of a double tap would land on whatever has taken the button's place. This catches it.
const DOUBLE_TAP_MS = 450;

/** @param {MouseEvent} event */
function shieldTap({ detail, target, clientX, clientY }) {
  if (!detail || !(target instanceof Element && target.closest("[data-once], [type=submit]"))) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  shield.style.cssText = `left:${clientX}px;top:${clientY}px`;
  for (const type of ["mousedown", "click"]) shield.addEventListener(type, (tap) => tap.preventDefault());
  document.body.append(shield);
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

if (typeof document !== "undefined") document.addEventListener("click", shieldTap, true);
