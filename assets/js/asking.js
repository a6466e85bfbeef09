// Asks the server for a part of the page: at first, and whenever `after` changes, as it does when the hub has news.
import { useEffect, useRef } from "react";

/** @param {{ after: string, onAct: (value: object) => void }} props */
export function Asking({ after, onAct }) {
  const latest = useRef(onAct);
  latest.current = onAct;
  useEffect(() => {
    latest.current({ after });
  }, [after]);
  return null;
}

export const pageAge = () => performance.now() / 1000;
