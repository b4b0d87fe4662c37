// What every page gains from scripts. Each page also works without them.
import { announce, hasUnsaved, isEdited, submitInPlace } from "./forms.js";

async function copy(text) {
  // The clipboard API exists only on HTTPS and loopback, and an office's server may be on neither.
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  focused.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus();
  if (!copied) throw new Error("copy refused");
}

async function copyFrom(button) {
  const label = button.querySelector("span");
  button.dataset.label ??= label.textContent;
  label.textContent = await copy(button.dataset.copy).then(() => "Kopyalandı", () => "Kopyalanamadı");
  announce(label.textContent);
  setTimeout(() => (label.textContent = button.dataset.label), 2000);
}

function save(button) {
  const href = URL.createObjectURL(new Blob([button.dataset.content], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: button.dataset.save }).click();
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  // After the first click of a double click, the next row's button may lie under the pointer.
  if (event.detail > 1 && button?.form?.matches("[data-in-place]")) event.preventDefault();
  if (button?.matches("[data-copy]")) copyFrom(button);
  if (button?.matches("[data-save]")) save(button);
  if (button?.matches("[data-go-back]")) history.back();
});

addEventListener("keydown", (event) => {
  const field = document.querySelector("[data-shortcut]");
  if (event.key !== "/" || !field || event.ctrlKey || event.metaKey || event.target.matches("input, textarea, select")) return;
  event.preventDefault();
  field.focus();
  field.select();
});

// The list of laws is long, so it is fetched when it is first wanted.
addEventListener("focusin", async ({ target }) => {
  if (!target.matches("[data-laws]") || target.list.options.length) return;
  const answer = await fetch("/v1/laws").catch(() => null);
  if (answer?.ok) target.list.replaceChildren(...(await answer.json()).map((law) => new Option(law.title, law.law)));
});

function labelVerdict(form) {
  const corrected = [...form.elements].some((field) => {
    const shown = form.elements[`shown_${field.name}`];
    return shown ? shown.value !== field.value : field.name !== "note" && isEdited(field);
  });
  for (const button of form.querySelectorAll("[data-changed]")) {
    button.dataset.label ??= button.textContent;
    button.textContent = corrected ? button.dataset.changed : button.dataset.label;
  }
}

// A date field follows the browser's language, which may put the month first.
function spellOut(field) {
  const words = field.parentElement.querySelector("output") ?? field.parentElement.appendChild(document.createElement("output"));
  words.value = field.valueAsDate?.toLocaleDateString("tr", { dateStyle: "full", timeZone: "UTC" }) ?? "";
}

function reflect() {
  document.querySelectorAll("[data-verdict]").forEach(labelVerdict);
  document.querySelectorAll("input[type=date]").forEach(spellOut);
}

for (const moment of ["input", "DOMContentLoaded", "swapped"]) addEventListener(moment, reflect);
reflect();

addEventListener("submit", (event) => {
  if (!event.target.matches("[data-in-place]")) return;
  event.preventDefault();
  submitInPlace(event.target, event.submitter);
});

addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches("[data-collect]")) return;
  event.preventDefault();
  const body = new URLSearchParams(new FormData(form));
  const answer = await fetch(form.action, { method: "POST", body }).catch(() => null);
  // The server's own page says why it was not added.
  if (!answer?.ok || new URL(answer.url).pathname !== "/secki") return form.submit();
  form.querySelector("button span").textContent = "Seçkiye eklendi";
  announce("Seçkiye eklendi");
});

addEventListener("beforeunload", (event) => {
  if (hasUnsaved()) event.preventDefault();
});

// A reload or a bookmark should not repeat the news of a change.
const here = new URL(location);
if (here.searchParams.has("done")) {
  for (const name of ["done", "case"]) here.searchParams.delete(name);
  history.replaceState(null, "", here);
}
