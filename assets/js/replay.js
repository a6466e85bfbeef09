// Sends a record in (web/server/routes.py), and moves about in a replay.
import { useEffect } from "react";
import { writeNote } from "./notes.js";
import { upload } from "./upload.js";

const PACE_MS = 1100;
const ADDRESS_MS = 350; // Safari throws if the address changes more than 100 times in 30 s

export async function sendRecord(mostBytes, offline) {
  const input = document.querySelector("[name=record]");
  const file = input.files[0];
  if (!file) return;
  input.value = ""; // so that the same file can be chosen again
  const { problem } = await upload("/records", file, offline, {}, mostBytes);
  problem ? writeNote("record", "", problem) : location.assign("/replay/file");
}

// Keeps the viewpoint in the address, and steps on by itself while `playing`.
export function Reeling({ reel, playing, onAct }) {
  const query = `?at=${reel.at}&seat=${reel.seat}&all=${+reel.all_cards}`;
  useEffect(() => {
    const timer = setTimeout(() => history.replaceState(history.state, "", query), ADDRESS_MS);
    return () => clearTimeout(timer);
  }, [query]);
  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => (reel.at < reel.last ? onAct(reel.at + 1) : writeNote("playing", "", "")), PACE_MS);
    return () => clearTimeout(timer);
  }, [reel, playing]);
  return null;
}
