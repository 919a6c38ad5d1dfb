/** Keeps a page of progress up to date, and opens what it waits for. */

import { ask, pageOf, poll } from "./poll.js";

const STILL_WORKING = 202;

poll(async () => {
  const response = await ask(location.href);
  if (response.status === STILL_WORKING) {
    const fresh = (await pageOf(response)).getElementById("waiting");
    if (fresh) document.getElementById("waiting")?.replaceWith(fresh);
    return;
  }
  // A server that is restarting, or a proxy in front of it, will answer again soon.
  if (response.status > 500) return;
  if (response.redirected) location.replace(response.url);
  else location.reload();
  return false;
}, 1000);
