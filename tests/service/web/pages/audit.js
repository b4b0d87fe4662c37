// What is wrong with the page for a narrow screen, a screen reader or weak eyes (WCAG 2 AA).
() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const faults = [];
  const all = (selector) => [...document.querySelectorAll(selector)];
  const sketch = (element) => element.outerHTML.slice(0, 80);

  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (layers) => {
    for (canvas.fillStyle of layers) canvas.fillRect(0, 0, 1, 1);
    const linear = [...canvas.getImageData(0, 0, 1, 1).data].map((byte) => (byte > 10 ? ((byte / 255 + 0.055) / 1.055) ** 2.4 : byte / 3295));
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05;
  };
  const behind = (element) => (element ? [...behind(element.parentElement), getComputedStyle(element).backgroundColor] : []);

  if (document.documentElement.scrollWidth > innerWidth) faults.push(`wide ${document.documentElement.scrollWidth}`);
  if (all("h1").length !== 1) faults.push(`headings ${all("h1").length}`);
  for (const control of all("input:not([type=hidden]), select, textarea, button, a")) {
    const name = control.ariaLabel || control.labels?.[0]?.textContent || (control.matches("a, button") && control.textContent);
    if (!name || !name.trim()) faults.push(`unlabelled ${sketch(control)}`);
  }
  for (const element of all("[id]")) if (document.getElementById(element.id) !== element) faults.push(`repeated ${element.id}`);
  for (const link of all("a[href^='#']")) if (!document.querySelector(link.hash)) faults.push(`dangling ${link.hash}`);
  for (const element of all("body *:not(svg *, option)")) {
    if (![...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())) continue;
    const ratio = luminance(behind(element)) / luminance([getComputedStyle(element).color]);
    if (Math.max(ratio, 1 / ratio) < 4.5) faults.push(`faint ${sketch(element)}`);
  }
  return faults;
}
