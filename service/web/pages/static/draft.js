// The draft editor: walking through the blanks, and downloading what is on the screen.
import { announce, complain, isUnsaved, submitInPlace } from "./forms.js";

function selectNextBlank(editor) {
  const blanks = [...editor.value.matchAll(/\[\[[^\]\n]*\]\]/g)];
  const next = blanks.find((blank) => blank.index >= editor.selectionEnd) ?? blanks[0];
  if (!next) return announce("Doldurulacak boşluk kalmadı.");
  // A browser scrolls to the caret on focus, but not to a selection.
  editor.blur();
  editor.setSelectionRange(next.index, next.index);
  editor.focus();
  editor.setSelectionRange(next.index, next.index + next[0].length);
}

async function downloadUnsaved(form, format) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" } };
  const answer = await fetch("/v1/export", { ...request, body: JSON.stringify({ text: form.elements.text.value, format }) }).catch(() => null);
  if (!answer?.ok) return complain(form, answer ? (await answer.json()).detail : "Sunucuya ulaşılamadı.");
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: `kaydedilmemiş-taslak.${format}` }).click();
  announce("Ekrandaki taslak indirildi; henüz kaydedilmedi.");
}

addEventListener("click", async (event) => {
  const form = document.getElementById("form-draft");
  if (event.target.closest("[data-next-blank]")) selectNextBlank(form.elements.text);
  const link = event.target.closest("[data-draft-file]");
  if (link && form && isUnsaved(form)) {
    event.preventDefault();
    // A draft that was refused may be about to replace a colleague's, which only its own button may do.
    if (form.matches("[data-unsaved]")) await downloadUnsaved(form, new URL(link.href).searchParams.get("format"));
    else if (await submitInPlace(form)) document.querySelector(`[href="${link.getAttribute("href")}"]`).click();
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "F2" && event.target.matches("textarea.letter")) selectNextBlank(event.target);
});
