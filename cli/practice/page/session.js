// Who is looking at which channel, and the requests that are made for them.

import { byId } from "./dom.js";

export const session = {
  player: sessionStorage.player ?? "",
  channel: sessionStorage.channel ?? "",
  // The server's latest account of the players, the channels and the clock.
  state: null,
  requestsUnderWay: 0,
};

export function notify(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

export function lookAt(place) {
  Object.assign(session, place);
  document.body.classList.remove("sidebar-open");
  notify("");
  document.dispatchEvent(new Event("stale"));
}

export async function post(path, body) {
  const request = { player: session.player, channel: session.channel, ...body };
  const response = await fetch(path, { method: "POST", body: JSON.stringify(request) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// Do something as the player, and return whether it was taken.
export async function act(path, body) {
  notify("");
  session.requestsUnderWay += 1;
  document.body.ariaBusy = "true";
  try {
    await post(path, body);
    return true;
  } catch (error) {
    notify(error.message);
    return false;
  } finally {
    session.requestsUnderWay -= 1;
    document.dispatchEvent(new Event("stale"));
  }
}
