"use strict";
const [map, frame, sheet, smaller, larger] = ["map", "frame", "sheet", "smaller", "larger"].map(id => document.getElementById(id));
const mostZoom = 8;
let zoom = 1;

// enlarge keeps the middle of the frame on the same place.
function enlarge(to) {
  const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
  const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
  zoom = to;
  map.style.setProperty("--zoom", zoom);
  map.classList.toggle("whole", zoom === 1);
  frame.scrollTo(across * frame.scrollWidth - frame.clientWidth / 2, down * frame.scrollHeight - frame.clientHeight / 2);
  smaller.disabled = zoom === 1;
  larger.disabled = zoom === mostZoom;
}

// The first enlargement goes to the player's own units, since the middle of a table is often empty.
function findOwn() {
  const boxes = [...sheet.querySelectorAll(".m-own > .m-body")].map(unit => unit.getBoundingClientRect());
  if (!boxes.length) return;
  const mean = side => boxes.reduce((sum, box) => sum + box[side], 0) / boxes.length;
  const view = frame.getBoundingClientRect();
  frame.scrollBy(mean("x") + mean("width") / 2 - view.x - view.width / 2, mean("y") + mean("height") / 2 - view.y - view.height / 2);
}

// A new body goes in round the frame, which stays, and so keeps its place under a finger that is dragging it.
show = body => {
  const fresh = document.createElement("template");
  fresh.innerHTML = body;
  const parts = [...fresh.content.childNodes];
  const at = parts.findIndex(part => part.id === "map");
  if (at < 0 || !map.isConnected) return location.reload();
  const was = map.getBoundingClientRect();
  for (const id of ["#sheet", "#key"]) {
    const [old, now] = [map, parts[at]].map(section => section.querySelector(id));
    if (!old.isEqualNode(now)) old.replaceChildren(...now.childNodes);
  }
  for (const part of [...main.childNodes]) if (part !== map) part.remove();
  map.before(...parts.slice(0, at));
  map.after(...parts.slice(at + 1));
  // What is above the map may have grown or shrunk.
  const shift = map.getBoundingClientRect().top - was.top;
  if (scrollY > 0 && was.top < innerHeight && Math.abs(shift) >= 1) scrollBy(0, shift);
};

// A unit is far smaller than a finger, so a tap that misses goes to the nearest.
sheet.onclick = event => {
  if (event.target.closest("a")) return;
  let nearest, least = 22;
  for (const link of sheet.querySelectorAll("a")) {
    const box = link.getBoundingClientRect();
    const off = Math.hypot(Math.max(box.left - event.x, event.x - box.right, 0), Math.max(box.top - event.y, event.y - box.bottom, 0));
    if (box.width > 0 && off < least) [nearest, least] = [link, off];
  }
  if (nearest) location.assign(nearest.getAttribute("href"));
};

smaller.onclick = () => enlarge(zoom / 2);
larger.onclick = () => {
  enlarge(zoom * 2);
  if (zoom === 2) findOwn();
};

const shape = sheet.firstElementChild.viewBox.baseVal;
map.style.setProperty("--shape", shape.width / shape.height);
map.classList.add("framed");
document.getElementById("zoom").hidden = false;
enlarge(1);
