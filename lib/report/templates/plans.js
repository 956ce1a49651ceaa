
const markerSize = 24; // Pixels.
// Steps from a marker's own place to others that it may take, the nearest first.
const steps = [];
for (let x = -8; x <= 8; ++x) for (let y = -8; y <= 8; ++y) steps.push([x, y]);
steps.sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

class Plan {
  constructor(map) {
    this.svg = map.querySelector("svg");
    this.view = this.svg.viewBox.baseVal;
    this.whole = { width: this.view.width, height: this.view.height };
    this.markers = all("svg > g[id]", map).reverse().map((node) => {
      const { e: x, f: y } = node.transform.baseVal[0].matrix;
      const [item, outline] = ["f", "o"].map((kind) => document.getElementById(kind + node.id.slice(1)));
      return { node, x, y, item, outline };
    });
    map.querySelector("menu").hidden = false;
    map.onclick = (event) => this.click(event);
    this.svg.onkeydown = (event) => this.press(event.key) && event.preventDefault();
    this.svg.onpointerdown = (event) =>
      event.target.closest("a") || this.svg.setPointerCapture(event.pointerId);
    this.svg.onpointermove = (event) =>
      this.svg.hasPointerCapture(event.pointerId) && this.pan(-event.movementX, -event.movementY);
    this.svg.onwheel = (event) =>
      event.ctrlKey && this.press(event.deltaY < 0 ? "+" : "-") && event.preventDefault();
    new ResizeObserver(() => this.spread()).observe(this.svg);
    document.addEventListener("filtered", () => this.spread());
  }

  get zoom() { return this.whole.width / this.view.width; }
  // In the plan's units.
  get pixel() {
    return Math.max(this.view.width / this.svg.clientWidth, this.view.height / this.svg.clientHeight);
  }

  look(zoom, x = this.view.x + this.view.width / 2, y = this.view.y + this.view.height / 2) {
    zoom = Math.min(Math.max(zoom, 1), 128);
    const [width, height] = [this.whole.width / zoom, this.whole.height / zoom];
    Object.assign(this.view, { x: x - width / 2, y: y - height / 2, width, height });
    this.spread();
  }

  pan(across, down) {
    this.view.x += across * this.pixel;
    this.view.y += down * this.pixel;
  }

  press(key) {
    const action = {
      "+": () => this.look(this.zoom * 1.5), "=": () => this.look(this.zoom * 1.5),
      "-": () => this.look(this.zoom / 1.5),
      0: () => this.look(1, this.whole.width / 2, this.whole.height / 2),
      ArrowLeft: () => this.pan(-60, 0), ArrowRight: () => this.pan(60, 0),
      ArrowUp: () => this.pan(0, -60), ArrowDown: () => this.pan(0, 60),
    }[key];
    action?.();
    return Boolean(action);
  }

  click(event) {
    if (event.target.matches("button")) return this.press(event.target.value);
    const link = event.target.closest(".place, svg a");
    const chosen = link && this.markers.find((m) => m.node.contains(link) || m.item.contains(link));
    if (!chosen) return;
    event.preventDefault();
    for (const marker of this.markers)
      for (const node of [marker.node, marker.item, marker.outline])
        node.classList.toggle("chosen", marker == chosen);
    if (chosen.item.contains(link)) this.frame(chosen);
    else chosen.item.scrollIntoView({ block: "nearest" });
  }

  // Zooms to a finding, but no closer than shows all its objects.
  frame({ x, y, outline }) {
    const box = outline.getAttribute("d") ? outline.getBBox() : { x, y, width: 0, height: 0 };
    const across = 2.4 * Math.max(x - box.x, box.x + box.width - x);
    const down = 2.4 * Math.max(y - box.y, box.y + box.height - y);
    this.look(Math.min(Math.max(this.zoom, 4), this.whole.width / across, this.whole.height / down), x, y);
  }

  // A marker that would hide a more severe one steps aside, and a line leads to its place.
  spread() {
    const pixel = this.pixel;
    if (!Number.isFinite(pixel)) return;
    this.svg.style.setProperty("--pixel", pixel);
    const taken = new Map();
    const cellOf = (x, y) => [Math.round(x / markerSize), Math.round(y / markerSize)];
    const isFree = (x, y) => {
      const [column, row] = cellOf(x, y);
      return steps.slice(0, 9).every(([i, j]) => (taken.get(`${column + i} ${row + j}`) ?? [])
        .every((other) => Math.hypot(other.x - x, other.y - y) > markerSize - 1));
    };
    const isOnPlan = (x, y) => this.zoom > 1 ||
      (Math.abs(x - this.whole.width / pixel / 2) <= (this.svg.clientWidth - markerSize) / 2 &&
       Math.abs(y - this.whole.height / pixel / 2) <= (this.svg.clientHeight - markerSize) / 2);
    const isCrowded = this.markers.length > 40 * this.zoom; // Notes would bury the plan.
    for (const { node, item, x, y } of this.markers) {
      node.style.display = item.hidden ? "none" : "";
      if (item.hidden) continue;
      const at = ([i, j]) => [x / pixel + i * markerSize, y / pixel + j * markerSize];
      const isDot = node.classList.toggle("dot", isCrowded && node.matches(".note:not(.chosen)"));
      const free = isDot ? null : steps.find((step) => isOnPlan(...at(step)) && isFree(...at(step)));
      const [dx, dy] = (free ?? steps[0]).map((step) => step * markerSize);
      node.querySelector("line").setAttribute("x2", dx);
      node.querySelector("line").setAttribute("y2", dy);
      node.querySelector("a > g").setAttribute("transform", `translate(${dx} ${dy})`);
      if (!free) continue;
      const [left, top] = at(free);
      const cell = cellOf(left, top).join(" ");
      taken.set(cell, [...(taken.get(cell) ?? []), { x: left, y: top }]);
    }
  }
}

// Only when it is opened, so that a page of hundreds of maps loads at once.
for (const map of all(".map")) {
  const section = map.closest("details");
  if (section.open) new Plan(map);
  else section.addEventListener("toggle", () => new Plan(map), { once: true });
}
