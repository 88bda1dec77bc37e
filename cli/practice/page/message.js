// One message, classic or made of components.

import { byId, element } from "./dom.js";
import { channelLink, link, markdown } from "./markdown.js";
import { labelOf, openMenu } from "./menu.js";
import { act, session } from "./session.js";
import { spell } from "./times.js";

const lightbox = byId("lightbox");
lightbox.onclick = () => lightbox.close();

// The keys are Discord's numbers for the kinds of component.
const COMPONENTS = {
  1: (row, message) => group("row", row.components, message),
  2: button,
  3: select,
  5: userSelect,
  9: (section, message) => group("section", [...section.components, section.accessory], message),
  10: (text) => markdown(text.content),
  11: (thumbnail, message) => gallery([fileOf(thumbnail.media, message)]),
  12: ({ items }, message) => gallery(items.map((item) => fileOf(item.media, message, item.description))),
  13: ({ file }, message) => download(fileOf(file, message)),
  14: () => element("hr"),
  17: container,
};

function component(part, message) {
  const draw = COMPONENTS[part.type];
  return draw ? draw(part, message) : element("p", {}, `This page cannot show a component of type ${part.type}.`);
}

function group(className, parts, message) {
  return element("div", { className }, ...parts.map((part) => component(part, message)));
}

function container(part, message) {
  const box = group("container", part.components, message);
  if (part.accent_color) box.style.borderLeft = `4px solid #${part.accent_color.toString(16).padStart(6, "0")}`;
  return box;
}

function use(control, message, values) {
  document.dispatchEvent(new CustomEvent("used", { detail: message.id }));
  act("use", { message: message.id, control: control.custom_id, values });
}

function button(part, message) {
  const className = `button button-style-${part.style}`;
  if (part.url) return Object.assign(link(part.url, `${labelOf(part)} ↗`), { className });
  return element("button", { className, disabled: part.disabled, onclick: () => use(part, message) }, labelOf(part));
}

function select(part, message) {
  const chosen = part.options.filter((option) => option.default).map(labelOf).join(", ");
  const onclick = () => openMenu(part, (values) => use(part, message, values));
  const properties = { className: "select", role: "combobox", ariaLabel: part.placeholder, disabled: part.disabled };
  return element("button", { ...properties, onclick }, chosen || part.placeholder);
}

function userSelect(part, message) {
  const options = session.state.players.map((id) => ({ label: session.state.names[id], value: id }));
  return select({ ...part, options }, message);
}

function fileOf(media, message, description) {
  const file = message.files.find(({ url, name }) => [url, `attachment://${name}`].includes(media.url));
  return { ...file, description: description ?? file?.description };
}

function picture({ path, description, width, height }) {
  const onclick = () => {
    lightbox.replaceChildren(element("img", { src: path, alt: description ?? "" }));
    lightbox.showModal();
  };
  // With its size given, a picture that loads late moves nothing.
  const properties = { className: "gallery-image", loading: "lazy", alt: description ?? "", width, height, onclick };
  return element("img", { ...properties, src: path });
}

function gallery(files) {
  return element("div", { className: "gallery" }, ...files.map(picture));
}

function download({ path, name, size }) {
  const kilobytes = element("small", {}, `${Math.ceil(size / 1024)} KB`);
  return element("a", { className: "file", href: path, download: name }, name, kilobytes);
}

function body(message) {
  if (message.thinking) return [element("div", { className: "subtext" }, "Thinking…")];
  const components = message.components.map((part) => component(part, message));
  if (!message.classic) return components;
  const pictures = message.files.filter((file) => file.width);
  const text = message.from_bot ? markdown(message.content) : element("div", { className: "text" }, message.content);
  return [
    message.content && text,
    pictures.length && gallery(pictures),
    ...message.files.filter((file) => !file.width).map(download),
    ...components,
  ];
}

function threadLink(thread) {
  const name = element("strong", {}, session.state.names[thread]);
  return Object.assign(channelLink(thread, name, element("span", {}, "Open thread ›")), { className: "thread-link" });
}

function privateNote(message) {
  const dismiss = element("button", { onclick: () => act("dismiss", { message: message.id }) }, "Dismiss");
  return element("div", { className: "private-note" }, "Only you can see this · ", dismiss);
}

export function drawMessage(message) {
  const author = session.state.names[message.author];
  const byline = element(
    "div",
    { className: "byline" },
    element("strong", {}, author),
    message.from_bot && element("span", { className: "app-tag" }, "APP"),
    element("small", {}, spell(message.sent, "weekday")),
    message.edited && element("small", {}, "(edited)"),
  );
  const content = element(
    "div",
    { className: "content" },
    byline,
    ...body(message),
    message.thread && threadLink(message.thread),
    message.private && privateNote(message),
  );
  const avatar = element("div", { className: "avatar", ariaHidden: "true" }, message.from_bot ? "✚" : author.at(-1));
  const article = element("article", { className: "channel-message" }, avatar, content);
  article.classList.toggle("private", message.private);
  article.classList.toggle("pings-me", message.pings_me);
  article.classList.toggle("from-bot", message.from_bot);
  return article;
}
