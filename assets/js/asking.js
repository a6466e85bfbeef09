// Asks the server for what it doesn't push: at first, whenever `after` changes, and every so many `seconds`.
import { useEffect, useRef } from "react";

/** @param {{ after: string, seconds: number, onAct: (value: object) => void }} props */
export function Asking({ after, seconds, onAct }) {
  const latest = useRef(onAct);
  latest.current = onAct;
  useEffect(() => {
    latest.current({ after });
    if (!seconds) return;
    const timer = setInterval(() => document.hidden || latest.current({}), seconds * 1000);
    return () => clearInterval(timer);
  }, [after, seconds]);
  return null;
}
