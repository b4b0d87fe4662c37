// Follows an upload until its last file is settled.
import { announce, parsed } from "./forms.js";

const PAUSE_MS = 1000;

async function refresh() {
  const response = await fetch(location, { redirect: "manual", headers: { Accept: "text/html" } });
  // The one file has become a case, or the session has ended: either way the server knows where to go.
  if (response.type === "opaqueredirect") return location.reload();
  const shown = document.getElementById("job");
  const fresh = parsed(response.url, response.status, await response.text()).page.getElementById("job");
  if (!fresh || ["waiting", "errors"].every((count) => fresh.dataset[count] === shown.dataset[count])) return;
  const focused = document.activeElement.getAttribute("href");
  shown.replaceWith(fresh);
  [...fresh.querySelectorAll("a")].find((link) => link.getAttribute("href") === focused)?.focus({ preventScroll: true });
  announce(fresh.querySelector("#tally").textContent);
}

while (document.getElementById("job").dataset.waiting !== "0") {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  // A server that is restarting will go on with the job, so a failed look is only tried again.
  await refresh().catch(() => {});
}
