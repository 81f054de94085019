// The address after # says what is shown, so that Back works and any word can be bookmarked.

const views = new Map(); // by container, each made when first shown
let shownView;
let drawnWidth = innerWidth;

function showOnly(elements, key, wanted) {
  const chosen = [...elements].find((element) => element.dataset[key] === wanted) ?? elements[0];
  for (const element of elements) element.hidden = element !== chosen;
  return chosen;
}

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

async function route() {
  const asked = location.hash;
  const [name, ...parts] = asked.slice(1).split("/").map(decoded);
  let container = showOnly(document.querySelectorAll("[data-view]"), "view", name);
  const kind = container.dataset.view;
  for (const tab of document.querySelectorAll(".masthead a")) tab.setAttribute("aria-current", tab.hash === `#${kind}`);
  if (kind === "names") container = showOnly(container.querySelectorAll("[data-corpus]"), "corpus", parts.shift());

  const View = { names: NamesView, wordnet: WordsView }[kind];
  if (View && !views.has(container)) views.set(container, unpacked(container).then((data) => new View(container, data)));
  const view = await views.get(container);
  if (asked !== location.hash) return;
  const focused = document.activeElement;
  shownView = view;
  view?.show(...parts);
  // The link that was followed is gone, so the keyboard and the eye go on from what took its place.
  const heading = container.querySelector(".explorer .title, .panel h3, .wide h3");
  if (heading && (!focused.isConnected || parts.length)) {
    heading.tabIndex = -1;
    if (!focused.matches("input")) heading.focus({ preventScroll: true });
    heading.scrollIntoView({ block: "nearest" });
  }
  document.body.dataset.shown = asked;
}

addEventListener("hashchange", route);
addEventListener("resize", () => {
  // A phone's keyboard or toolbar changes only the height, and drawing anew would lose the focus.
  if (drawnWidth !== innerWidth) shownView?.draw();
  drawnWidth = innerWidth;
});
addEventListener("submit", (event) => event.preventDefault());
addEventListener("keydown", (event) => {
  const box = [...document.querySelectorAll(".search input")].find((input) => input.offsetParent);
  if (event.key !== "/" || !box || event.target === box) return;
  event.preventDefault();
  box.focus();
});
route();
