// Long lists. How far each is opened, and its filter, are options of the address under the list's `key`.

const FILTERED_FROM = 40;

/** A list that starts with `first` items and grows on request. With `textOf`, a long one can be filtered. */
function growingList(key, kind, items, draw, first, textOf) {
  const list = html("ul", { class: kind });
  const more = html("button", { type: "button", class: "more" });
  const nothing = html("p", { class: "note" }, "Nothing fits the filter.");
  let texts;
  let fitting;

  function fill() {
    const count = Math.max(Number(option(key)) || 0, option(`${key}-filter`) ? 20 : 0, first);
    list.append(...fitting.slice(list.children.length, count).map((item) => html("li", {}, draw(item))));
    more.textContent = `${(fitting.length - list.children.length).toLocaleString("en")} more`;
    more.hidden = list.children.length === fitting.length;
  }

  function filter() {
    const wanted = textOf ? searchKey(option(`${key}-filter`)) : "";
    if (wanted) texts ??= items.map((item) => searchKey(textOf(item)));
    fitting = wanted ? items.filter((_, place) => texts[place].includes(wanted)) : items;
    nothing.hidden = !wanted || fitting.length > 0;
    list.replaceChildren();
    fill();
  }

  more.addEventListener("click", () => {
    const start = list.children.length;
    setOption(key, start + 200);
    fill();
    list.children[start].querySelector("a")?.focus({ preventScroll: true });
  });
  const input = (event) => {
    setOption(`${key}-filter`, event.target.value);
    filter();
  };
  const label = `Filter these ${items.length.toLocaleString("en")}`;
  const box = html("input", { type: "search", class: "filter", placeholder: label, "aria-label": label, value: option(`${key}-filter`), input });
  filter();
  return [textOf && items.length >= FILTERED_FROM && box, list, nothing, more];
}
