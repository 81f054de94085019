// Shows what the address says. Only the scroll positions are kept elsewhere: with the entry of the history.

const views = new Map(); // by container, each made when first shown
let shownView;
let drawnWidth = innerWidth;
let latestRoute = 0;

function showOnly(elements, key, wanted) {
  const chosen = [...elements].find((element) => element.dataset[key] === wanted) ?? elements[0];
  for (const element of elements) element.hidden = element !== chosen;
  return chosen;
}

async function viewIn(container, View) {
  const [table, core, ...parts] = container.querySelector("script[type='application/gzip']").textContent.split("\n");
  return new View(container, await unpacked(core), parts, await unpacked(table));
}

const visible = (selector) => [...document.querySelectorAll(selector)].find((element) => element.offsetParent);
const scrolled = () => [scrollY, visible(".scrolls-down")?.scrollTop ?? 0];

/** With `inPlace`, the same address is drawn anew, and the eye and the keyboard stay where they are. */
async function route(inPlace) {
  const turn = ++latestRoute;
  const [name, ...parts] = addressParts();
  let container = showOnly(document.querySelectorAll("[data-view]"), "view", name);
  const kind = container.dataset.view;
  for (const tab of document.querySelectorAll(".masthead a")) tab.setAttribute("aria-current", tab.hash === `#${kind}`);
  if (kind === "names") container = showOnly(container.querySelectorAll("[data-corpus]"), "corpus", parts.shift());

  const View = { names: NamesView, wordnet: WordsView }[kind];
  if (View && !views.has(container)) views.set(container, viewIn(container, View));
  const view = await views.get(container);
  const show = await view?.prepare(...parts);
  if (turn !== latestRoute) return;
  const [focused, scroll] = [document.activeElement, inPlace ? scrolled() : history.state?.scroll];
  shownView = view;
  document.title = `${show?.() ?? "Reproduction"} · wordkin`;
  // What had the focus is gone, so the keyboard and the eye go on from what took its place.
  const twin = inPlace && [...container.querySelectorAll("[data-focus]")].find((own) => own.dataset.focus === focused.dataset.focus);
  const heading = container.querySelector(".explorer .title, .panel h3, .wide h3");
  if (twin) twin.focus({ preventScroll: true });
  else if (heading && (!focused.isConnected || (parts.length && !inPlace))) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    if (!scroll) heading.scrollIntoView({ block: "nearest" });
  }
  if (scroll) {
    scrollTo(0, scroll[0]);
    visible(".scrolls-down")?.scrollTo(0, scroll[1]);
  }
  markOverflow();
  document.body.dataset.shown = location.hash;
}

const redraw = () => route(true);

/** A table that is wider than the window says so. */
function markOverflow() {
  for (const box of document.querySelectorAll(".scrolls")) box.classList.toggle("overflows", box.scrollWidth > box.clientWidth + 1);
}

function rememberScroll() {
  if (document.body.dataset.shown === location.hash) history.replaceState({ scroll: scrolled() }, "");
}

history.scrollRestoration = "manual";
for (const event of ["click", "submit", "mousedown", "scrollend"]) addEventListener(event, rememberScroll, true);
addEventListener("hashchange", () => route(false));
addEventListener("toggle", markOverflow, true);
addEventListener("resize", () => {
  // A phone's keyboard or toolbar changes only the height, and drawing anew would lose the focus.
  if (drawnWidth !== innerWidth) shownView?.draw();
  drawnWidth = innerWidth;
  markOverflow();
});
addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input, dialog")) return;
  // By its place too, since on a Russian layout that key types a full stop.
  const box = (event.key === "/" || (event.code === "Slash" && !event.shiftKey)) && visible(".search input");
  if (box) box.focus();
  if (box || shownView?.press?.(event)) event.preventDefault();
});
const languages = new Intl.DisplayNames("en", { type: "language" });
for (const code of document.querySelectorAll(".language")) {
  if (/^[a-z]{2,3}$/.test(code.textContent)) code.textContent = languages.of(code.textContent);
}
route(false);
