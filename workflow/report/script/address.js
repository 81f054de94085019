// The address after # is the one home of a view's state: `#view/kind/value?option=…`.
// So Back, a reload and a bookmark all show the same.

const address = (...parts) => `#${parts.map(encodeURIComponent).join("/")}`;

function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

const addressParts = () => location.hash.slice(1).split("?")[0].split("/").map(decoded);
const options = () => new URLSearchParams(location.hash.split("?")[1]);
const option = (name) => options().get(name) ?? "";

/** An empty value removes the option. Back does not stop at such a change. */
function setOption(name, value) {
  const all = options();
  if (value) all.set(name, value);
  else all.delete(name);
  history.replaceState(history.state, "", [location.hash.split("?")[0] || "#", `${all}`].filter(Boolean).join("?"));
  document.body.dataset.shown = location.hash;
}
