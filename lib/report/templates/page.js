const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};

const dialog = document.querySelector("dialog");
function show(...children) {
  dialog.lastChild.replaceChildren(...children);
  dialog.showModal();
}

// At full size, or a whole multiple of it for a small texture.
function enlarged(image) {
  const times = Math.max(1, Math.floor(400 / Math.max(image.naturalWidth, image.naturalHeight)));
  return element("img", { src: image.src, alt: image.alt, width: image.naturalWidth * times });
}

// A row's pictures come in pairs, the old and the new, which share a slider.
function showPicture(image) {
  const row = all("img", image.closest(".row") ?? image.parentNode);
  const [old, now] = row.slice(row.indexOf(image) & ~1);
  const isPair = now && old.naturalWidth == now.naturalWidth && old.naturalHeight == now.naturalHeight;
  if (!isPair) return show(element("p", {}, image.alt), enlarged(image));
  const top = enlarged(now);
  const slider = element("input", { type: "range", ariaLabel: "Between the two pictures" });
  (slider.oninput = () => (top.style.clipPath = `inset(0 0 0 ${slider.value}%)`))();
  show(element("p", {}, old.alt, " ", slider, " ", now.alt),
       element("div", { className: "layers" }, enlarged(old), top));
}

document.addEventListener("click", (event) => {
  if (event.target.matches("figure img")) showPicture(event.target);
  const rule = document.getElementById(event.target.closest(".rule")?.hash.slice(1));
  if (!rule) return;
  event.preventDefault();
  show(element("h3", {}, rule.textContent), element("p", {}, rule.nextSibling.textContent));
});
document.addEventListener("keydown", (event) => {
  if (event.key != "Enter" || !event.target.matches("figure img")) return;
  event.preventDefault();
  showPicture(event.target);
});

const filters = document.querySelector("search");
const sections = all(".section");
filters.hidden = sections.length == 0;
filters.oninput = () => {
  const wanted = filters.querySelector("[type=search]").value.toLowerCase();
  const unwanted = all("[type=checkbox]:not(:checked)", filters).map((box) => box.value);
  const fits = (node) => node?.textContent.toLowerCase().includes(wanted);
  const heading = (section) => section?.querySelector("h2, h3");
  for (const item of all(".findings li"))
    item.hidden = unwanted.some((severity) => item.classList.contains(severity)) ||
      !(fits(item) || fits(heading(item.closest(".section"))));
  for (const section of sections) {
    const fitsAlone = unwanted.length == 0 && all("h2, h3, ul:not(.findings)", section).some(fits);
    section.hidden = !fitsAlone && !section.querySelector(".findings li[class]:not([hidden])");
  }
  document.dispatchEvent(new Event("filtered"));
};
filters.querySelector("button").onclick = ({ target }) => {
  const opens = target.textContent == "Open all";
  for (const section of sections) section.open = opens;
  target.textContent = opens ? "Close all" : "Open all";
};
