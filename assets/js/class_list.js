// Holds a class list in this tab, and sends it for each preview and for saving (web/class_routes.py).
import { writeNote } from "./local.js";

const MOST_BYTES = 2 * 1024 * 1024;
const NO_PREVIEW = { problem: "", headings: [], pupils: [], skipped: [], columns: [] };
let list = new Blob();
let sent = 0;

export const readPreview = (answer) => ({ ...NO_PREVIEW, ...JSON.parse(answer || "{}") });

async function send(code, offline, wishes = {}) {
  const number = ++sent;
  let answer;
  try {
    const response = await fetch(`/host/${code}/list?${new URLSearchParams({ size: list.size, ...wishes })}`, {
      method: "POST",
      headers: { "X-Cosmopolis": "list" },
      body: list.size > MOST_BYTES ? "" : list,
    });
    answer = response.ok ? await response.json() : { problem: await response.text() };
  } catch {
    answer = { problem: offline };
  }
  if (number === sent) writeNote("list", code, JSON.stringify(answer));
  return answer;
}

export function previewPasted(code, offline) {
  list = new Blob([document.querySelector("[name=list-text]").value]);
  send(code, offline);
}

export function previewFile(code, offline) {
  const input = document.querySelector("[name=list-file]");
  if (!input.files.length) return;
  list = input.files[0];
  input.value = ""; // so that the same file can be chosen again
  send(code, offline);
}

export function correctColumn(code, offline, columns, which, column) {
  send(code, offline, { columns: columns.map((old, index) => (index === which ? column : old)) });
}

export function forgetList(code) {
  list = new Blob();
  sent++;
  writeNote("list", code, "");
}

export async function saveList(code, offline, columns) {
  if ((await send(code, offline, { columns, save: 1 })).save) {
    forgetList(code);
    writeNote("sheet", "", "");
  }
}
