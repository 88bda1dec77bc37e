// Keeps the page up to date with the server.

import "./composer.js";
import { byId } from "./dom.js";
import { notify, session } from "./session.js";
import { showChannels, showClock } from "./sidebar.js";
import { showMessages } from "./timeline.js";
import { updateRelativeTimes } from "./times.js";

const BUSY_MILLISECONDS = 80;
const IDLE_MILLISECONDS = 700;
const CLOSED = "The practice table is closed. Start it again, and open the address that it prints.";
let latestAsked = 0;
let nextLook;

async function fetchState() {
  const query = { player: session.player, channel: session.channel, known: session.state?.version ?? "" };
  const response = await fetch(`state?${new URLSearchParams(query)}`);
  return response.json();
}

function show(news) {
  session.state = { ...session.state, ...news };
  if (news.messages) {
    session.player = sessionStorage.player = news.player;
    session.channel = sessionStorage.channel = news.channel;
    showChannels(news);
    showMessages(news);
  }
  showClock(news);
  updateRelativeTimes();
  if (byId("notice").textContent === CLOSED) notify("");
}

async function look() {
  clearTimeout(nextLook);
  const asked = ++latestAsked;
  const news = await fetchState().catch(() => null);
  if (asked !== latestAsked) return;
  const busy = Boolean(news?.busy || session.requestsUnderWay);
  nextLook = setTimeout(look, busy ? BUSY_MILLISECONDS : IDLE_MILLISECONDS);
  if (news) show(news);
  else notify(CLOSED);
  document.body.ariaBusy = String(busy);
}

document.addEventListener("stale", () => {
  document.body.ariaBusy = "true";
  look();
});
// Text that changed its font after being drawn would move the buttons.
document.fonts.load("1em Inter").finally(look);
