// A socket's address names its room or class, so that a proxy can keep all of its pages on one worker.
import { useEffect, useSyncExternalStore } from "react";

/** @typedef {{on: (event: string, listener: () => void) => void, connected: boolean, io: any}} Socket */

/** @type {Socket | undefined} */
let socket;
let moving = false;
let told = { path: "", place: "" }; // a projector's address does not say which class it is
/** @type {Set<() => void>} */
const listeners = new Set();

export function placeHere() {
  if (told.path === location.pathname) return told.place;
  return /^\/(?:r|c|host)\/(\w+)/.exec(location.pathname)?.[1].toUpperCase() ?? "";
}

/** The socket has been closed on purpose, which is no trouble to tell of. */
export const isMoving = () => moving;

const placeReached = () => socket?.io.opts.query.place ?? "";

/** @param {Socket} made */
export function noteSocket(made) {
  socket = made;
  made.on("connect", () => {
    moving = false;
    for (const listener of listeners) listener();
  });
}

/** @param {() => void} listener */
function subscribe(listener) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/**
 * Says whether the socket was opened for this place, and opens another if not. With "", any will do.
 * @param {string} place
 */
export function useRightWorker(place) {
  const reached = useSyncExternalStore(subscribe, placeReached, () => "");
  const isRight = !place || place === reached;
  useEffect(() => {
    if (isRight) return;
    told = { path: location.pathname, place };
    if (!socket?.connected || placeReached() === place) return;
    moving = true;
    socket.io.engine.close();
  }, [isRight, place]);
  return isRight;
}
