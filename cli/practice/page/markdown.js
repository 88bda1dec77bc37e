// Discord's markdown, as elements.

import { element } from "./dom.js";
import { lookAt, session } from "./session.js";
import { timestamp } from "./times.js";

const wrapIn = (tag) => (match) => element(tag, {}, ...inline(match[1]));
const mention = (text) => element("span", { className: "mention" }, text);

// At each place in a line, the first pattern that matches is taken.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (match) => match[1]],
  [/`([^`]+)`/y, (match) => element("code", {}, match[1])],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrapIn("strong")],
  [/__((?:\\.|[^\\])+?)__/y, wrapIn("u")],
  [/~~((?:\\.|[^\\])+?)~~/y, wrapIn("s")],
  [/\*(?=\S)((?:\\.|[^\\*])+)\*/y, wrapIn("em")],
  [/\b_((?:\\.|[^\\_])+)_\b/y, wrapIn("em")],
  [/<@[!&]?(\d+)>/y, (match) => mention(`@${session.state.names[match[1]] ?? "unknown"}`)],
  [/<#(\d+)>/y, (match) => channelLink(match[1], `#${session.state.names[match[1]] ?? "unknown"}`)],
  [/<\/([\w -]+):\d+>/y, (match) => mention(`/${match[1]}`)],
  [/<t:(-?\d+)(?::([tTdDfFR]))?>/y, (match) => timestamp(Number(match[1]), match[2] ?? "f")],
  [/\[((?:\\.|[^\\\]])+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (match) => link(match[2], ...inline(match[1]))],
  [/https?:\/\/[^\s<]*[^\s<.,)]/y, (match) => link(match[0], match[0])],
  [/[\p{L}\p{N}]+|[^]/uy, (match) => match[0]],
];

const LINES = [
  [/^# (.*)/, "heading-1"],
  [/^## (.*)/, "heading-2"],
  [/^### (.*)/, "heading-3"],
  [/^-# (.*)/, "subtext"],
  [/^> (.*)/, "quote"],
  [/^\s*[-*] (.*)/, "bullet"],
  [/^([^]*)/, "line"],
];

export function channelLink(channel, ...children) {
  const onclick = (event) => {
    event.preventDefault();
    lookAt({ channel });
  };
  return element("a", { className: "mention", href: "#", onclick }, ...children);
}

export function link(href, ...children) {
  const inDiscord = href.match(/^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/);
  if (inDiscord) return channelLink(inDiscord[1], ...children);
  return element("a", { href, target: "_blank", rel: "noreferrer" }, ...children);
}

function inline(text) {
  const nodes = [];
  let position = 0;
  while (position < text.length) {
    for (const [pattern, make] of INLINE) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      nodes.push(make(match));
      position += match[0].length;
      break;
    }
  }
  return nodes;
}

function line(text) {
  const [pattern, className] = LINES.find(([opening]) => opening.test(text));
  return element("div", { className }, ...inline(text.match(pattern)[1]));
}

export function markdown(text) {
  const block = element("div", { className: "text" });
  // Splitting on a group leaves the code blocks at the odd places.
  text.split(/\n?```(?:\w*\n)?([^]*?)```\n?/).forEach((piece, place) => {
    if (place % 2) block.append(element("pre", {}, piece));
    else if (piece) block.append(...piece.split("\n").map(line));
  });
  block.normalize();
  return block;
}
