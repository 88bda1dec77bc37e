// The channel's messages, and where they are scrolled to. An open panel stays still when other posts arrive.

import { byId } from "./dom.js";
import { drawMessage } from "./message.js";

const timeline = byId("timeline");
const newPosts = byId("new-posts");
const NEAR = 40;

// Each message's element, and the JSON that it was drawn from, by the message's id.
const drawn = new Map();
let place = "";
// This is the message that the player last used, or was last answered with.
let openId = null;
let unseenIds = [];

const nodeOf = (id) => drawn.get(id)?.node;
const topOf = (node) => node.getBoundingClientRect().top;
const isAtEnd = () => timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < NEAR;

function isInView(node) {
  const box = node.getBoundingClientRect();
  const frame = timeline.getBoundingClientRect();
  return box.bottom > frame.top + NEAR && box.top < frame.bottom - NEAR;
}

function reveal(node) {
  node?.scrollIntoView({ block: node.offsetHeight > timeline.clientHeight ? "start" : "nearest" });
}

function countUnseen() {
  const bottom = timeline.getBoundingClientRect().bottom;
  unseenIds = unseenIds.filter((id) => nodeOf(id) && topOf(nodeOf(id)) > bottom - 2 * NEAR && !isAtEnd());
  newPosts.hidden = !unseenIds.length;
  newPosts.textContent = unseenIds.length === 1 ? "1 new post ↓" : `${unseenIds.length} new posts ↓`;
}

// Redraw only what has changed, so that no button is replaced under a finger. Return those messages.
function redraw(messages) {
  const ids = new Set(messages.map((message) => message.id));
  for (const [id, { node }] of drawn) {
    if (ids.has(id)) continue;
    node.remove();
    drawn.delete(id);
  }
  const changed = [];
  for (const message of messages) {
    const json = JSON.stringify(message);
    const old = drawn.get(message.id);
    if (old?.json === json) continue;
    const node = drawMessage(message);
    if (old) old.node.replaceWith(node);
    else timeline.append(node);
    drawn.set(message.id, { node, json, thinking: message.thinking });
    changed.push({ ...message, isNew: !old || old.thinking });
  }
  return changed;
}

function enter(messages) {
  redraw([]);
  redraw(messages);
  openId = messages.findLast((message) => message.private)?.id;
  unseenIds = [];
  timeline.scrollTop = timeline.scrollHeight;
  reveal(timeline.lastElementChild);
}

function update(messages) {
  const open = nodeOf(openId);
  const panelTop = open?.classList.contains("private") && isInView(open) ? topOf(open) : null;
  const wasAtEnd = isAtEnd();
  const changed = redraw(messages);
  const arrived = changed.filter((message) => message.isNew);
  const answer = arrived.findLast((message) => message.mine);
  unseenIds.push(...arrived.map((message) => message.id));
  if (answer) {
    openId = answer.id;
    reveal(nodeOf(openId));
  } else if (panelTop !== null && nodeOf(openId)) {
    timeline.scrollTop += topOf(nodeOf(openId)) - panelTop;
    if (changed.some((message) => message.id === openId)) nodeOf(openId).scrollIntoView({ block: "nearest" });
  } else if (wasAtEnd && changed.length) {
    reveal(timeline.lastElementChild);
  }
}

export function showMessages({ player, channel, messages }) {
  if (place === `${player} ${channel}`) update(messages);
  else enter(messages);
  place = `${player} ${channel}`;
  countUnseen();
}

document.addEventListener("used", (event) => (openId = event.detail));
timeline.onscroll = countUnseen;
newPosts.onclick = () => {
  nodeOf(unseenIds[0]).scrollIntoView({ block: "start" });
  countUnseen();
};
