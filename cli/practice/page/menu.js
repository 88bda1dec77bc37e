// A select's entries. They open in a sheet of their own, so that arriving posts cannot close or move them.

import { byId, element } from "./dom.js";

const sheet = byId("menu");
sheet.onclick = (event) => {
  if (event.target === sheet) sheet.close();
};

export const labelOf = (part) => [part.emoji?.name, part.label].filter(Boolean).join(" ");

export function entry(label, description, onclick) {
  const detail = description && element("small", {}, description);
  return element("button", { type: "button", role: "option", onclick }, element("span", {}, label), detail);
}

export function openMenu(select, onChosen) {
  const fewest = select.min_values ?? 1;
  const most = select.max_values ?? 1;
  const takesSeveral = most > 1 || fewest === 0;
  const chosen = new Set(select.options.filter((option) => option.default).map((option) => option.value));
  const finish = (values) => {
    sheet.close();
    onChosen(values);
  };
  const confirm = element("button", { className: "button button-style-1", onclick: () => finish([...chosen]) }, "Select");
  const entries = select.options.map((option) => entry(labelOf(option), option.description, () => pick(option.value)));

  function pick(value) {
    if (!takesSeveral) return finish([value]);
    if (!chosen.delete(value)) chosen.add(value);
    showChosen();
  }

  function showChosen() {
    entries.forEach((button, place) => (button.ariaSelected = String(chosen.has(select.options[place].value))));
    confirm.disabled = chosen.size < fewest || chosen.size > most;
  }

  const range = fewest === most ? `Choose ${most}` : `Choose ${fewest} to ${most}`;
  const close = element("button", { ariaLabel: "Close", onclick: () => sheet.close() }, "✕");
  sheet.replaceChildren(
    element("header", {}, element("h2", {}, select.placeholder), close),
    element("div", { role: "listbox", ariaMultiSelectable: String(takesSeveral) }, ...entries),
  );
  if (takesSeveral) sheet.append(element("footer", {}, element("span", {}, range), confirm));
  showChosen();
  sheet.showModal();
}
