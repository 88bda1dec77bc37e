// The line that is typed, its suggestions, and the file that goes with it.

import { byId } from "./dom.js";
import { entry } from "./menu.js";
import { act, notify, post } from "./session.js";

const MOST_BYTES = 10 * 1024 * 1024;
const input = byId("channel-composer-input");
const popup = byId("suggestions");
const upload = byId("upload");
let latestAsked = 0;

function closeSuggestions() {
  latestAsked += 1;
  popup.replaceChildren();
  popup.hidden = true;
}

async function suggest() {
  if (!input.value.startsWith("/")) return closeSuggestions();
  const asked = ++latestAsked;
  const suggestions = await post("suggest", { line: input.value }).catch(() => []);
  if (asked !== latestAsked) return;
  popup.replaceChildren(...suggestions.map((each) => entry(each.label, each.description, () => take(each))));
  popup.hidden = !suggestions.length;
}

function take(suggestion) {
  input.value = suggestion.line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  closeSuggestions();
  if (suggestion.wants_file) upload.click();
  suggest();
}

const highlighted = () => popup.querySelector("[aria-selected=true]");

function isHalfACommand() {
  const first = popup.firstChild.firstChild.textContent;
  return first.startsWith(input.value) && first !== input.value;
}

function highlight(step) {
  const entries = [...popup.children];
  const next = entries[entries.indexOf(highlighted()) + step] ?? entries.at(step > 0 ? 0 : -1);
  entries.forEach((each) => (each.ariaSelected = String(each === next)));
  next.scrollIntoView({ block: "nearest" });
}

function showAttached() {
  const [file] = upload.files;
  Object.assign(byId("attached"), { hidden: !file, textContent: `${file?.name} ✕` });
}

function detach() {
  upload.value = "";
  showAttached();
}

function encoded(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: reader.result.split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const line = input.value;
  const [file] = upload.files;
  if (!line.trim() && !file) return;
  if (file?.size > MOST_BYTES) return notify(`${file.name} is over Discord's limit of 10 MB.`);
  document.body.ariaBusy = "true";
  closeSuggestions();
  input.value = "";
  if (await act("send", { line, file: file && (await encoded(file)) })) detach();
  else input.value ||= line;
};

input.onkeydown = (event) => {
  if (popup.hidden) return;
  if (event.key === "ArrowDown") highlight(1);
  else if (event.key === "ArrowUp") highlight(-1);
  else if (event.key === "Escape") closeSuggestions();
  else if (event.key === "Tab") (highlighted() ?? popup.firstChild).click();
  else if (event.key === "Enter" && highlighted()) highlighted().click();
  else if (event.key === "Enter" && isHalfACommand()) popup.firstChild.click();
  else return;
  event.preventDefault();
};
input.oninput = () => {
  notify("");
  suggest();
};
upload.onchange = showAttached;
byId("attach").onclick = () => upload.click();
byId("attached").onclick = detach;
byId("timeline").addEventListener("click", closeSuggestions);
document.addEventListener("stale", closeSuggestions);
