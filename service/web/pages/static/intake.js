// Choosing and dropping files, and sending them with visible progress.
import { complain, parsed, turnedAway } from "./forms.js";

const MEGABYTE = 2 ** 20;
const form = () => document.getElementById("files");
let chosen = [];
let received = form().elements.received.value;

function size(bytes) {
  const [value, unit] = bytes < MEGABYTE ? [Math.ceil(bytes / 1024), "KB"] : [bytes / MEGABYTE, "MB"];
  return `${value.toLocaleString("tr", { maximumFractionDigits: 1 })} ${unit}`;
}

function row(file) {
  const item = document.createElement("li");
  const remove = Object.assign(document.createElement("button"), { type: "button", className: "quiet small", textContent: "Çıkar" });
  remove.setAttribute("aria-label", `Çıkar: ${file.name}`);
  remove.onclick = () => {
    choose(chosen.filter((other) => other !== file));
    form().elements.files.focus();
  };
  item.append(file.name, Object.assign(document.createElement("span"), { className: "muted end", textContent: size(file.size) }), remove);
  return item;
}

function choose(files) {
  chosen = [...new Map(files.map((file) => [[file.name, file.size, file.lastModified].join(), file])).values()];
  const transfer = new DataTransfer();
  for (const file of chosen) transfer.items.add(file);
  form().elements.files.files = transfer.files;
  const list = form().querySelector(".chosen");
  list.replaceChildren(...chosen.map(row));
  list.hidden = !chosen.length;
}

function pastLimit() {
  const { mostFiles, mostBytes } = form().dataset;
  if (chosen.length > mostFiles) return `Bir defada en çok ${mostFiles} dosya yüklenebilir; ${chosen.length} dosya seçtiniz.`;
  const total = chosen.reduce((sum, file) => sum + file.size, 0);
  if (total > mostBytes) return `Bir defada en çok ${size(mostBytes)} yüklenebilir; seçtikleriniz ${size(total)} tutuyor.`;
  return null;
}

function upload(sent) {
  const progress = sent.querySelector("progress");
  const request = new XMLHttpRequest();
  request.upload.onprogress = ({ loaded, total }) => Object.assign(progress, { max: total, value: loaded });
  request.onloadend = () => {
    sent.ariaBusy = "false";
    progress.hidden = true;
    const answer = request.status ? parsed(request.responseURL, request.status, request.responseText) : null;
    if (turnedAway(sent, answer)) return;
    if (answer.ok) location.assign(answer.url);
    else complain(sent, answer.page.querySelector("[role=alert]").textContent);
  };
  sent.ariaBusy = "true";
  progress.hidden = false;
  request.open("POST", sent.action);
  request.setRequestHeader("Accept", "text/html");
  request.send(new FormData(sent));
}

addEventListener("change", ({ target }) => {
  if (target.type === "file") choose([...chosen, ...target.files]);
  received = form().elements.received.value;
});

// Pasted text that is refused brings the whole page anew.
addEventListener("swapped", () => {
  choose(chosen);
  form().elements.received.value = received;
  dispatchEvent(new Event("input"));
});

// A file dropped beside the box would otherwise open in the browser, in place of the page.
for (const moment of ["dragover", "dragleave", "drop"]) {
  addEventListener(moment, (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form().querySelector(".drop").classList.toggle("over", moment === "dragover");
    if (moment !== "drop") return;
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const files = items.filter((item) => !item.webkitGetAsEntry()?.isDirectory);
    choose([...chosen, ...files.map((item) => item.getAsFile())]);
    if (files.length < items.length) complain(form(), "Klasör yüklenemez; içindeki dosyaları seçip bırakın.");
  });
}

addEventListener("submit", (event) => {
  if (event.target !== form()) return;
  event.preventDefault();
  if (pastLimit()) complain(form(), pastLimit());
  else if (form().ariaBusy !== "true") upload(form());
});
