// Building the page. Strings only ever become text nodes and attribute values, so no word can be markup.

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null) node.setAttribute(name, value);
  }
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const address = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const note = (...children) => html("span", { class: "note" }, children);
const places = (items) => [...items.keys()];
const joined = (items, separator) => items.map((item, place) => [place ? separator : "", item]);
const block = (title, ...children) => [html("h4", {}, title), children];

/** The room inside a card, which is none while the window is being resized to nothing. */
const roomIn = (card) => Math.max(200, card.clientWidth - 30);

const ruler = document.createElement("canvas").getContext("2d");

/** As much of a picture's label as fits in `room`, and its width. `style` is as in CSS, such as "bold 15px". */
function fitted(whole, room, style) {
  ruler.font = `${style} ${getComputedStyle(document.body).fontFamily}`;
  const letters = [...whole].slice(0, 80);
  let text = whole;
  while (ruler.measureText(text).width > room && letters.pop()) text = `${letters.join("")}…`;
  return { text, width: ruler.measureText(text).width };
}

/** For each of `count` keys, the places at which `keys` has it. */
function grouped(keys, count) {
  const groups = Array.from({ length: count }, () => []);
  keys.forEach((key, place) => groups[key].push(place));
  return groups;
}

/** A list that starts short, and grows on request. */
function growingList(kind, items, draw, first) {
  const list = html("ul", { class: kind });
  const more = html("button", { type: "button", class: "more" });
  const grow = (count) => {
    const start = list.children.length;
    list.append(...items.slice(start, start + count).map((item) => html("li", {}, draw(item))));
    more.textContent = `${(items.length - list.children.length).toLocaleString("en")} more`;
    more.hidden = list.children.length === items.length;
    return list.children[start];
  };
  more.addEventListener("click", () => grow(200).querySelector("a")?.focus({ preventScroll: true }));
  grow(first);
  return [list, more];
}

const markOf = (group) => MARKS[group] ?? ["var(--grey)", []];

/** The colour and shape that stand for a group. */
function mark(group, x, y, radius) {
  const [fill, corners] = markOf(group);
  const points = corners.map(([right, up]) => `${x + radius * right},${y - radius * up}`).join(" ");
  return corners.length ? svg("polygon", { points, fill }) : svg("circle", { cx: x, cy: y, r: radius, fill });
}

const swatch = (group) => svg("svg", { class: "swatch", viewBox: "-7 -7 14 14", "aria-hidden": true }, mark(group, 0, 0, 5));

function notFound(typed) {
  return html("div", { class: "card wide" }, html("h3", {}, "Nothing like ", html("q", {}, typed), " was found"));
}

async function unpacked(container) {
  const text = atob(container.querySelector("script[type='application/gzip']").textContent);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}
