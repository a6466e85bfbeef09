// Acts once, so many `seconds` after it appears or `after` changes.
import { useEffect, useRef } from "react";

/** @param {{ after: number | string, seconds?: number, onAct: (value: object) => void }} props */
export function Lapse({ after, seconds = 0, onAct }) {
  const latest = useRef(onAct);
  latest.current = onAct;
  useEffect(() => {
    const timer = setTimeout(() => latest.current({ after }), seconds * 1000);
    return () => clearTimeout(timer);
  }, [after, seconds]);
  return null;
}
