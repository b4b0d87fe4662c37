// The draft editor: walking through the blanks, and downloading what is on the screen.
import { announce, isUnsaved, submitInPlace } from "./forms.js";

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

addEventListener("click", async (event) => {
  const form = document.getElementById("form-draft");
  if (event.target.closest("[data-next-blank]")) selectNextBlank(form.elements.text);
  const link = event.target.closest("[data-draft-file]");
  if (link && form && isUnsaved(form)) {
    event.preventDefault();
    if (await submitInPlace(form)) document.querySelector(`[href="${link.getAttribute("href")}"]`).click();
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "F2" && event.target.matches("textarea.letter")) selectNextBlank(event.target);
});
