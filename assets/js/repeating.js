// Asks the server again and again, for a page to which nothing is pushed.
import { useEffect, useRef } from "react";

/** @param {{ seconds: number, onAct: (value: object) => void }} props */
export function Repeating({ seconds, onAct }) {
  const latest = useRef(onAct);
  latest.current = onAct;
  useEffect(() => {
    const timer = setInterval(() => document.hidden || latest.current({}), seconds * 1000);
    return () => clearInterval(timer);
  }, [seconds]);
  return null;
}
