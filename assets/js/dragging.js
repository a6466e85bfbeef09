// Dragging a card of the hand onto another sorts it there. The arrow buttons do the same.
import { useEffect } from "react";

const SLIP = 14; // pixels

export function Dragging({ allowed, onAct }) {
  useEffect(() => {
    if (!allowed) return;
    let drag = null;
    let dropped = false;
    const end = () => {
      drag?.card.removeAttribute("style");
      drag = null;
    };
    const listeners = {
      pointerdown({ target, clientX: x, clientY: y, button }) {
        const card = !button && target.closest(".hand .card");
        [drag, dropped] = [card ? { card, x, y } : null, false];
      },
      pointermove({ clientX, clientY }) {
        const [dx, dy] = [clientX - drag?.x, clientY - drag?.y];
        if (drag && (drag.moved ||= Math.hypot(dx, dy) > SLIP)) {
          drag.card.style.cssText = `z-index:5;pointer-events:none;transform:translate(${dx}px,${dy}px) rotate(2deg)`;
        }
      },
      pointerup({ clientX, clientY }) {
        const onto = drag?.moved && document.elementFromPoint(clientX, clientY)?.closest(".hand .card");
        const cards = [...document.querySelectorAll(".hand .card")];
        const order = cards.filter((card) => card !== drag?.card).map((card) => card.dataset.city);
        dropped = Boolean(onto && drag.card.isConnected);
        if (dropped) order.splice(cards.indexOf(onto), 0, drag.card.dataset.city);
        end();
        if (dropped) onAct({ do: "sort", cities: order });
      },
      pointercancel: end,
      click: (event) => dropped && event.detail && event.stopPropagation(),
    };
    const all = Object.entries(listeners);
    all.forEach(([name, listener]) => document.addEventListener(name, listener, true));
    return () => {
      end();
      all.forEach(([name, listener]) => document.removeEventListener(name, listener, true));
    };
  }, [allowed, onAct]);
  return null;
}
