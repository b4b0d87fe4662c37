// Sends a form without leaving the page, so that nothing typed, in it or in another form, is lost.

const SIGN_IN = "/giris";
let leaving = false;

export function announce(text) {
  document.getElementById("announcer").textContent = text;
}

export function isEdited(field) {
  if (field.type === "checkbox") return field.checked !== field.defaultChecked;
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  return field.matches("input, textarea") && field.value !== field.defaultValue;
}

export function isUnsaved(form) {
  return form.matches("[data-unsaved]") || [...form.elements].some(isEdited);
}

export function hasUnsaved() {
  return !leaving && [...document.querySelectorAll("[data-in-place]")].some(isUnsaved);
}

export function complain(form, ...content) {
  form.querySelector("[role=alert]")?.remove();
  const notice = Object.assign(document.createElement("div"), { className: "notice danger", tabIndex: -1 });
  notice.setAttribute("role", "alert");
  notice.appendChild(document.createElement("p")).append(...content);
  const heading = form.querySelector(":scope > h2");
  heading ? heading.after(notice) : form.prepend(notice);
  notice.focus();
  return notice;
}

// Says in the form why `answer` is not the page that it hoped for, if it is not.
export function turnedAway(form, answer) {
  if (!answer) {
    complain(form, "Sunucuya ulaşılamadı. Girdikleriniz duruyor; biraz sonra yeniden gönderin.");
  } else if (new URL(answer.url).pathname === SIGN_IN) {
    const link = Object.assign(document.createElement("a"), { href: SIGN_IN, target: "_blank", textContent: "Yeni sekmede giriş yapın" });
    complain(form, "Oturumunuz sona erdi. Girdikleriniz duruyor. ", link, " ve yeniden gönderin.");
  } else if (!answer.page.querySelector("main") || answer.page.querySelector("[data-problem]")) {
    complain(form, answer.page.querySelector("[data-problem]")?.textContent ?? "Sunucu yanıt veremedi; yeniden deneyin.");
  } else {
    return false;
  }
  return true;
}

export function parsed(url, status, html) {
  return { url, ok: status < 400, page: new DOMParser().parseFromString(html, "text/html") };
}

async function post(form, submitter) {
  const body = new URLSearchParams(new FormData(form, submitter));
  const response = await fetch(form.action, { method: "POST", body, headers: { Accept: "text/html" } });
  return parsed(response.url, response.status, await response.text());
}

// Resolves to whether the change was made.
export async function submitInPlace(form, submitter) {
  if (form.ariaBusy === "true") return false;
  const replaced = document.getElementById(submitter?.dataset.replaces);
  if (replaced && isUnsaved(replaced) && !confirm("Taslakta kaydetmediğiniz değişiklikler silinecek. Sürdürülsün mü?")) return false;

  const label = submitter?.dataset.busy && submitter.textContent;
  if (label) submitter.textContent = submitter.dataset.busy;
  form.ariaBusy = "true";
  const answer = await post(form, submitter).catch(() => null);
  form.ariaBusy = "false";
  if (label) submitter.textContent = label;
  if (turnedAway(form, answer)) return false;

  const others = [...document.querySelectorAll("[data-in-place]")].filter((other) => other !== form && isUnsaved(other));
  const kept = others.filter((other) => !(answer.ok && other === replaced));
  const samePage = answer.ok ? new URL(answer.url).pathname === location.pathname : answer.page.title === document.title;
  if (samePage && (answer.page.getElementById("parked") || kept.every((other) => answer.page.getElementById(other.id)))) {
    swap(answer, form, kept);
  } else if (answer.ok) {
    form.reset();
    form.removeAttribute("data-unsaved");
    leaving = !kept.length;
    location.assign(answer.url);
  } else {
    showRefusal(form, answer);
  }
  return answer.ok;
}

// A change that was sent from a list is refused on the case's own page, from which the reason is taken.
function showRefusal(form, answer) {
  const link = Object.assign(document.createElement("a"), { href: caseOf(form).slice(0, -1), textContent: "Kaydın güncel hâlini açın." });
  const lines = answer.page.querySelectorAll("[role=alert] :is(strong, p:not([data-advice]))");
  const notice = complain(form, ...[...lines].flatMap((line) => [line.textContent, document.createElement("br")]), link);
  // A table's last cell is too narrow for it.
  const cell = form.closest("tr")?.querySelector("td");
  cell?.querySelector("[role=alert]")?.remove();
  cell?.appendChild(notice).focus();
}

function swap(answer, sent, kept) {
  const main = document.querySelector("main");
  const opened = [...main.querySelectorAll("details[open] > summary")].map((summary) => summary.textContent);
  const place = [...main.querySelectorAll("a.subject")].indexOf(sent.closest("tr, li")?.querySelector("a.subject"));
  const scrolled = scrollY;
  const masked = main.querySelector("#mask")?.checked;
  main.replaceChildren(...answer.page.querySelector("main").childNodes);

  for (const old of kept) carryOver(old, document.getElementById(old.id) ?? park(old), answer.ok ? sent : null);
  for (const summary of main.querySelectorAll("summary")) summary.parentElement.open ||= opened.includes(summary.textContent);
  if (masked && main.querySelector("#mask")) main.querySelector("#mask").checked = true;
  scrollTo(0, scrolled);

  // In a list, the focus goes to the case that took the place, and not to its button: Enter must not close it too.
  const rows = main.querySelectorAll("a.subject");
  const next = document.getElementById(sent.id)?.querySelector("button") ?? rows[Math.min(place, rows.length - 1)];
  const alert = main.querySelector("[role=alert]");
  (alert ?? next ?? main).focus({ preventScroll: !alert });
  announce(main.querySelector(".toast")?.textContent ?? "");
  dispatchEvent(new Event("swapped"));
}

// A form that the case's new state does not have stays in sight with its typing, until the case is reopened.
function park(form) {
  for (const part of form.querySelectorAll("[role=alert], .actions, [data-parked]")) part.remove();
  const note = Object.assign(document.createElement("p"), { className: "notice warning" });
  note.textContent = "Bu yazdıklarınız kaydedilmedi. Kayıt yeniden açılınca yerlerine dönerler.";
  note.dataset.parked = "";
  form.prepend(note);
  return document.getElementById("parked").appendChild(form);
}

function carryOver(old, fresh, saved) {
  const refused = old.matches("[data-unsaved]");
  fresh.toggleAttribute("data-unsaved", refused);
  for (const field of old.elements) {
    const twin = fresh.elements[field.name];
    const shown = old.elements[`shown_${field.name}`];
    const typed = shown ? field.value !== shown.value : isEdited(field) || (refused && field.type !== "hidden");
    if (twin && typed && !field.matches("button")) Object.assign(twin, { value: field.value, checked: field.checked });
  }
  // Unsaved work stays on the version that it was typed on, or it would overwrite a colleague's change unseen.
  // Only this clerk's own change to that same version moves it on.
  const version = old.elements.version;
  if (!version) return;
  const own = saved?.elements.version?.value === version.value && caseOf(saved) === caseOf(old);
  fresh.elements.version.value = Number(version.value) + (own ? 1 : 0);
}

function caseOf(form) {
  return new URL(".", form.action).pathname;
}
