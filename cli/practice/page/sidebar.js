// The channels, the choice of player, and the clock.

import { byId, element } from "./dom.js";
import { act, lookAt, notify } from "./session.js";
import { spell } from "./times.js";

const SIGNS = { channel: "#", thread: "└", dm: "@" };
const picker = byId("viewer-picker");
let shown = "";

function channelButton(channel, current) {
  const onclick = () => lookAt({ channel: channel.id });
  const button = element(
    "button",
    { className: channel.kind, ariaCurrent: String(channel.id === current), onclick },
    element("span", { className: "sign", ariaHidden: "true" }, SIGNS[channel.kind]),
    element("span", { className: "name" }, channel.name),
    channel.pings && element("span", { className: "badge" }, String(channel.pings)),
  );
  button.classList.toggle("unread", channel.unread);
  return button;
}

export function showChannels({ players, player, channels, channel, names }) {
  if (!picker.length) picker.append(...players.map((id) => element("option", { value: id }, names[id])));
  picker.value = player;
  const json = JSON.stringify([channels, channel]);
  if (json === shown) return;
  shown = json;
  byId("channels").replaceChildren(...channels.map((each) => channelButton(each, channel)));
  const { kind, name } = channels.find((each) => each.id === channel);
  byId("channel-name").textContent = kind === "thread" ? name : `${SIGNS[kind]} ${name}`;
  const pings = channels.reduce((sum, each) => sum + each.pings, 0);
  Object.assign(byId("all-pings"), { textContent: pings, hidden: !pings });
}

export function showClock({ now, days_skipped: days }) {
  const skipped = days === 1 ? "1 day skipped" : `${days} days skipped`;
  byId("clock").textContent = days ? `${spell(now, "weekday")} · ${skipped}` : spell(now, "weekday");
}

picker.onchange = () => lookAt({ player: picker.value });
byId("channels-toggle").onclick = () => document.body.classList.add("sidebar-open");
byId("shade").onclick = () => document.body.classList.remove("sidebar-open");
byId("skip-day").onclick = async () => {
  document.body.classList.remove("sidebar-open");
  if (await act("skip", {})) notify("A day has passed.");
};
