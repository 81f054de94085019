// The map of a corpus's names. It is for the pointer: the lists beside it reach every name by keyboard.

/** `groups` has each name's mark. `lit` has the names that stand out, if any. */
function nameMap(corpus, width, { groups, lit, chosen, nearest }, addressOf) {
  const height = Math.min(520, Math.max(340, width * 0.78));
  const [margin, top] = [16, 32]; // labels stand above their marks
  const x = (name) => margin + corpus.x[name] * (width - 2 * margin);
  const y = (name) => top + (1 - corpus.y[name]) * (height - margin - top);
  const isShown = (name) => name !== undefined && corpus.x[name] !== null;
  const isLit = (name) => !lit || lit.has(name);
  const shown = places(corpus.name).filter(isShown).sort((one, other) => corpus.mentions[other] - corpus.mentions[one]);
  const scale = Math.min(1.5, Math.max(0.7, width / 28 / Math.sqrt(shown.length)));
  const radius = (name) => scale * Math.min(7, 3.2 + 0.7 * Math.log2(corpus.mentions[name]));

  const points = shown.map((name) =>
    svg(
      "a",
      { href: addressOf(name), tabindex: -1, class: isLit(name) ? "point" : "point dim" },
      svg("title", {}, [corpus.name[name], `cluster ${corpus.cluster[name]}`, corpus.class[name]].filter(Boolean).join(" · ")),
      mark(groups[name], x(name), y(name), radius(name)),
    ),
  );
  const ties = isShown(chosen)
    ? [
        nearest.filter(isShown).map((name) => svg("line", { x1: x(chosen), y1: y(chosen), x2: x(name), y2: y(name) })),
        svg("circle", { class: "ring", cx: x(chosen), cy: y(chosen), r: radius(chosen) + 4 }),
      ]
    : [];

  // Each cluster's most typical name comes before the most mentioned ones, so that small clusters are named too.
  const typical = shown.filter((name) => corpus.cluster[name] !== corpus.cluster[name - 1]);
  const taken = [];
  const labels = [];
  for (const name of new Set([chosen, ...nearest, ...typical, ...shown].filter(isShown).filter(isLit))) {
    const { text, width: long } = fitted(corpus.name[name], 150, name === chosen ? "bold 15px" : "11.5px");
    const half = long / 2 + 5;
    const box = { x: Math.min(width - half, Math.max(half, x(name))), y: y(name) - radius(name) - (name === chosen ? 10 : 5), half };
    if (taken.some((other) => Math.abs(other.x - box.x) < other.half + half && Math.abs(other.y - box.y) < 19)) continue;
    taken.push(box);
    const label = svg("text", { x: box.x, y: box.y, class: name === chosen ? "chosen" : null }, text);
    labels.push(svg("a", { href: addressOf(name), tabindex: -1, class: "label" }, label));
    if (labels.length >= width / 24) break;
  }
  const attributes = { class: "map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "A map of the names" };
  return svg("svg", attributes, points, ties, labels);
}
