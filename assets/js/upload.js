// Sends a file to one of the routes that `receiving` wraps (web/live/requests.py).

export const MOST_BYTES = 2 * 1024 * 1024; // of a list: see roster/rows.py

/**
 * A file that is too large stays here, and the server refuses it by its size.
 * @param {string} route
 * @param {Blob} file
 * @param {string} offline What to say if no answer comes
 */
export async function upload(route, file, offline, query = {}, mostBytes = MOST_BYTES) {
  const how = { method: "POST", headers: { "X-Cosmopolis": "1" }, body: file.size > mostBytes ? "" : file };
  try {
    const response = await fetch(`${route}?${new URLSearchParams({ size: `${file.size}`, ...query })}`, how);
    return response.ok ? await response.json() : { problem: await response.text() };
  } catch {
    return { problem: offline };
  }
}
