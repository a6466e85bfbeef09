// Holds a class list in this tab, and sends it for each preview and for saving (web/classes/routes.py).
import { writeNote } from "./notes.js";
import { MOST_BYTES, upload } from "./upload.js";

const TICKS_GATHER_MS = 300;
const NO_PREVIEW = { problem: "", headings: [], columns: [], rows: [], warnings: [], sheets: [], encodings: [] };
let list = new Blob();
let sent = 0;
let shown = {};
let chosen = {}; // the columns, sheet and encoding that the shown preview was asked for with
let ticks = new Map();
let gathering;

export const readPreview = (answer) => ({ ...NO_PREVIEW, ...JSON.parse(answer || "{}") });

function show(code, preview) {
  shown = preview;
  writeNote("list", code, JSON.stringify(preview));
}

const rowsWith = (marks, tick) => [...marks.keys()].filter((key) => marks.get(key) === tick);

// A choice that is refused, or never arrives, leaves the preview as it was.
async function send(code, offline, wishes = chosen, marks = ticks, more = {}) {
  clearTimeout(gathering);
  const number = ++sent;
  const ticked = { ticked: rowsWith(marks, true), unticked: rowsWith(marks, false) };
  const answer = await upload(`/host/${code}/list`, list, offline, { ...wishes, ...ticked, ...more });
  if (number !== sent) return answer;
  if (answer.rows?.length) {
    chosen = wishes;
    ticks = marks;
    show(code, list instanceof File ? answer : { ...answer, encodings: [] }); // pasted text is always Unicode
  } else {
    show(code, { ...shown, problem: answer.problem });
  }
  return answer;
}

export function previewPasted(code, offline) {
  forgetList(code);
  list = new Blob([document.querySelector("[name=list-text]").value]);
  send(code, offline);
}

export async function previewFile(code, offline) {
  const input = document.querySelector("[name=list-file]");
  if (!input.files.length) return;
  forgetList(code);
  const file = input.files[0];
  input.value = ""; // so that the same file can be chosen again
  // A copy, since the browser won't read the file again once it has been edited.
  list = file.size > MOST_BYTES ? file : new File([await file.arrayBuffer()], file.name);
  send(code, offline);
}

export function correctColumn(code, offline, which, column) {
  send(code, offline, { ...chosen, columns: shown.columns.map((old, index) => (index === which ? column : old)) });
}

export const chooseSheet = (code, offline, sheet) => void send(code, offline, { sheet }, new Map());
export const chooseEncoding = (code, offline, encoding) => void send(code, offline, { ...chosen, encoding });

// The tick shows at once. The counts follow, since the whole file travels for them.
export function toggleRow(code, offline, key) {
  ticks.set(key, !shown.rows.find((row) => row.key === key).ticked);
  show(code, { ...shown, rows: shown.rows.map((row) => (row.key === key ? { ...row, ticked: ticks.get(key) } : row)) });
  sent++;
  clearTimeout(gathering);
  gathering = setTimeout(() => send(code, offline), TICKS_GATHER_MS);
}

export function forgetList(code) {
  list = new Blob();
  sent++;
  clearTimeout(gathering);
  chosen = {};
  ticks = new Map();
  show(code, {});
}

export async function saveList(code, offline) {
  if ((await send(code, offline, chosen, ticks, { save: 1 })).save) {
    forgetList(code);
    writeNote("sheet", "", "");
  }
}
