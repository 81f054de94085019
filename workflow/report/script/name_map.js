// The map of a corpus's names. It is for the pointer: the lists beside it reach every name by keyboard.

/** `groups` has each name's mark. `lit` has the names that stand out, if any. */
function nameMap(corpus, width, { groups, lit, chosen, nearest }, addressOf) {
  const height = Math.min(520, Math.max(340, width * 0.78));
  const margin = 16;
  const x = (name) => margin + corpus.x[name] * (width - 2 * margin);
  const y = (name) => margin + (1 - corpus.y[name]) * (height - 2 * margin);
  const radius = (name) => Math.min(7, 3.2 + 0.7 * Math.log2(corpus.mentions[name])) * Math.min(1, width / 520);
  const isShown = (name) => name !== undefined && corpus.x[name] !== null;
  const isLit = (name) => !lit || lit.has(name);
  const shown = places(corpus.name).filter(isShown).sort((one, other) => corpus.mentions[other] - corpus.mentions[one]);

  const points = shown.map((name) =>
    svg(
      "a",
      { href: addressOf(name), tabindex: -1, class: isLit(name) ? null : "dim" },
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
    const text = shortened(corpus.name[name], 22);
    const half = 3.3 * text.length + 8;
    const box = { x: Math.min(width - half, Math.max(half, x(name))), y: Math.max(12, y(name) - radius(name) - 5), half };
    if (taken.some((other) => Math.abs(other.x - box.x) < other.half + half && Math.abs(other.y - box.y) < 19)) continue;
    taken.push(box);
    labels.push(svg("text", { x: box.x, y: box.y, class: name === chosen ? "chosen" : null }, text));
    if (labels.length >= width / 20) break;
  }
  const attributes = { class: "map", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": "A map of the names" };
  return svg("svg", attributes, points, ties, labels);
}
