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

const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const note = (...children) => html("span", { class: "note" }, children);
const places = (items) => [...items.keys()];
const distinct = (items) => [...new Set(items.filter(Boolean))];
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

/** A function from each of `count` keys to the places at which `keys` has it. Its `size` only counts them. */
function grouped(keys, count) {
  const starts = new Int32Array(count + 1);
  for (const key of keys) starts[key + 1]++;
  for (let key = 0; key < count; key++) starts[key + 1] += starts[key];
  const [next, sorted] = [starts.slice(), new Int32Array(keys.length)];
  keys.forEach((key, place) => (sorted[next[key]++] = place));
  const placesOf = (key) => Array.from(sorted.subarray(starts[key], starts[key + 1]));
  return Object.assign(placesOf, { size: (key) => starts[key + 1] - starts[key] });
}

/** After the view is drawn anew, the button with the same `focusKey` gets the focus back. */
const button = (text, click, focusKey) => html("button", { type: "button", "data-focus": focusKey, click }, text);

/** A button for each of the `actions` that is a function. It is called with `subject`. */
function actionRow(key, actions, subject) {
  const offered = Object.entries(actions).filter(([, act]) => act);
  return html("span", { class: "actions" }, offered.map(([text, act]) => button(text, () => act(subject), `${text} ${key}`)));
}

const markOf = (group) => MARKS[group] ?? ["var(--grey)", []];

/** The colour and shape that stand for a group. */
function mark(group, x, y, radius) {
  const [fill, corners] = markOf(group);
  const points = corners.map(([right, up]) => `${x + radius * right},${y - radius * up}`).join(" ");
  return corners.length ? svg("polygon", { points, fill }) : svg("circle", { cx: x, cy: y, r: radius, fill });
}

const swatch = (group) => svg("svg", { class: "swatch", viewBox: "-7 -7 14 14", "aria-hidden": true }, mark(group, 0, 0, 5));

function notFound(typed, near = [], hint = "") {
  const offers = near.length > 0 && html("p", {}, "Did you mean ", joined(near, ", "), "?");
  return html("div", { class: "card wide" }, html("h3", {}, html("q", {}, typed), " was not found"), offers, hint && note(hint));
}

/** What wordkin.report.plain.packed has packed. */
async function unpacked(packed) {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).json();
}
