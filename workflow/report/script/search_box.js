// A search box that offers matches as one types. Arrows choose, Enter opens, Escape closes.

function connectSearch(form, finder, addressOf) {
  const input = form.querySelector("input");
  const list = form.querySelector("ul");
  let matches = [];
  let chosen = 0;

  function choose(place) {
    chosen = place;
    [...list.children].forEach((option, own) => option.setAttribute("aria-selected", own === chosen));
    input.setAttribute("aria-activedescendant", matches.length ? list.children[chosen].id : "");
  }

  function offer(typed) {
    matches = finder.find(typed);
    const options = matches.map(({ place, how }, own) =>
      html("li", { id: `${list.id}-${own}`, role: "option", mousedown: () => open(own) }, finder.words[place], note(how)),
    );
    const nothing = html("li", { role: "option", "aria-disabled": true }, note("No match"));
    list.replaceChildren(...(options.length ? options : [nothing]));
    list.hidden = !typed.trim();
    input.setAttribute("aria-expanded", !list.hidden);
    choose(0);
  }

  function open(own) {
    const word = matches.length ? finder.words[matches[own].place] : input.value.trim();
    if (word) location.hash = addressOf(word);
    input.value = "";
    offer("");
  }

  for (const event of ["input", "focus"]) input.addEventListener(event, () => offer(input.value));
  input.addEventListener("blur", () => offer(""));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") offer("");
    if (!step || !matches.length) return;
    event.preventDefault();
    choose((chosen + step + matches.length) % matches.length);
  });
  form.addEventListener("submit", () => open(chosen));
  offer(input.value); // typed while the data were being unpacked
}
