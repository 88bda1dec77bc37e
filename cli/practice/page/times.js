// Discord's timestamps, read against the practice table's clock.

import { element } from "./dom.js";
import { session } from "./session.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  weekday: { weekday: "short", hour: "numeric", minute: "2-digit" },
};
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60]];

export function spell(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(undefined, STYLES[style]);
  const ahead = seconds - session.state.now;
  const fitting = UNITS.find(([, length]) => Math.abs(ahead) >= 0.98 * length);
  if (!fitting) return "just now";
  const [unit, length] = fitting;
  return new Intl.RelativeTimeFormat("en").format(Math.round(ahead / length), unit);
}

export function timestamp(seconds, style) {
  const time = element("time", {}, spell(seconds, style));
  if (style === "R") time.dataset.relativeTo = seconds;
  return time;
}

export function updateRelativeTimes() {
  for (const time of document.querySelectorAll("[data-relative-to]")) {
    const words = spell(Number(time.dataset.relativeTo), "R");
    if (time.textContent !== words) time.textContent = words;
  }
}
