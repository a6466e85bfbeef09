// Dragging a card of the hand onto another sorts it there. The arrow buttons do the same.
import { useEffect, useRef } from "react";
import { magnification } from "./local.js";

const SLIP = 14; // pixels

export function Dragging({ allowed, onAct }) {
  const latest = useRef(onAct); // or whatever redraws the table would end the drag
  latest.current = onAct;
  useEffect(() => {
    if (!allowed) return;
    let drag = null;
    let dropped = false;
    const end = () => {
      drag?.card.removeAttribute("style");
      drag = null;
    };
    const listeners = {
      pointerdown({ target, clientX: x, clientY: y, button, pointerId, isPrimary }) {
        const card = !button && target.closest(".hand .card");
        if (drag && !isPrimary && (drag.moved || !card)) return; // the card stays with the finger that has it
        end();
        [drag, dropped] = [card ? { card, x, y, pointerId, scale: magnification(card.parentElement) } : null, false];
      },
      pointermove({ clientX, clientY, pointerId }) {
        if (pointerId !== drag?.pointerId) return;
        const [dx, dy] = [(clientX - drag.x) / drag.scale, (clientY - drag.y) / drag.scale];
        if ((drag.moved ||= Math.hypot(dx, dy) > SLIP)) {
          drag.card.style.cssText = `z-index:5;pointer-events:none;transform:translate(${dx}px,${dy}px) rotate(2deg)`;
        }
      },
      pointerup({ clientX, clientY, pointerId }) {
        if (pointerId !== drag?.pointerId) return;
        const onto = drag.moved && document.elementFromPoint(clientX, clientY)?.closest(".hand .card");
        const cards = [...document.querySelectorAll(".hand .card")];
        const order = cards.filter((card) => card !== drag.card).map((card) => card.dataset.city);
        dropped = Boolean(onto && drag.card.isConnected);
        if (dropped) order.splice(cards.indexOf(onto), 0, drag.card.dataset.city);
        end();
        if (dropped) latest.current({ do: "sort", cities: order });
      },
      pointercancel: ({ pointerId }) => pointerId === drag?.pointerId && end(),
      click: (event) => dropped && event.detail && event.stopPropagation(),
    };
    const all = Object.entries(listeners);
    all.forEach(([name, listener]) => document.addEventListener(name, listener, true));
    return () => {
      end();
      all.forEach(([name, listener]) => document.removeEventListener(name, listener, true));
    };
  }, [allowed]);
  return null;
}
