// A search box that offers matches as one types. Arrows choose, Enter opens, Escape closes.

function connectSearch(form, finder, addressOf) {
  const input = form.querySelector("input");
  const list = form.querySelector("ul");
  let matches = [];
  let chosen = -1;
  let moved = false; // by the arrows

  function choose(place) {
    chosen = place;
    [...list.children].forEach((option, own) => option.setAttribute("aria-selected", own === chosen));
    input.setAttribute("aria-activedescendant", chosen >= 0 ? list.children[chosen].id : "");
  }

  function offer(typed) {
    matches = finder.find(typed);
    const rows = matches.map(({ place, how }, own) =>
      html("li", { id: `${list.id}-${own}`, role: "option", mousedown: () => open(own, true) }, finder.words[place], note(how)),
    );
    const nothing = html("li", { role: "option", "aria-disabled": true }, note("No match"));
    list.replaceChildren(...(rows.length ? rows : [nothing]));
    list.hidden = !typed.trim();
    input.setAttribute("aria-expanded", !list.hidden);
    moved = false;
    choose(finder.isMeant(typed, matches[0]) ? 0 : -1);
  }

  function open(own, picked) {
    // Enter alone opens what was typed, and never another word: the view says if that is a form of one, or no word.
    const typed = input.value.trim();
    const word = picked ? finder.words[matches[own].place] : typed;
    input.value = "";
    input.blur();
    if (word) location.hash = addressOf(word);
  }

  for (const event of ["input", "focus"]) input.addEventListener(event, () => offer(input.value));
  input.addEventListener("blur", () => offer(""));
  input.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") offer("");
    if (!step || !matches.length) return;
    event.preventDefault();
    moved = true;
    choose(((chosen < 0 && step < 0 ? 0 : chosen) + step + matches.length) % matches.length);
  });
  form.addEventListener("submit", () => open(chosen, moved));
  offer(input.value); // typed while the data were being unpacked
}
