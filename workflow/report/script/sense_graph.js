// A word among its neighbours, which stand on two arcs, sense by sense, so that no label hides another.
// Null for a word that has none.

function senseGraph(wordnet, word, senses, width, addressOf) {
  const [most, rowHeight, noSense] = [44, 21, -1];
  const paired = new Set(wordnet.pairs((a, b) => a === word || b === word).map(([a, b]) => (a === word ? b : a)));
  const groupsOf = new Map();
  senses.forEach((sense, group) => {
    for (const other of wordnet.wordsOf(sense).filter((own) => own !== word).slice(0, Math.ceil(most / senses.length))) {
      groupsOf.set(other, [...(groupsOf.get(other) ?? []), group]);
    }
  });
  const inSenses = new Set(senses.flatMap((sense) => wordnet.wordsOf(sense)));
  const rest = [...paired].filter((other) => !inSenses.has(other));
  rest.sort((one, other) => wordnet.degrees[other] - wordnet.degrees[one]);
  for (const other of rest.slice(0, Math.max(0, Math.min(12, most - groupsOf.size)))) groupsOf.set(other, [noSense]);

  if (!groupsOf.size) return null;

  const rows = Math.ceil(groupsOf.size / 2);
  const height = Math.max(Math.min(320, 60 + 44 * rows), rows * rowHeight + 30);
  const reach = width * (width < 450 ? 0.18 : 0.23);
  const centre = [width / 2, height / 2];
  const at = new Map(
    [...groupsOf.keys()].map((other, place) => {
      const side = place < rows ? 1 : -1; // clockwise from the top
      const count = side > 0 ? rows : groupsOf.size - rows;
      const down = side * ((2 * (place % rows) + 1) / count - 1);
      return [other, [centre[0] + side * reach * Math.sqrt(1 - 0.92 * down ** 2), centre[1] + down * (height / 2 - 8)]];
    }),
  );

  const chords = wordnet.pairs((a, b) => at.has(a) && at.has(b)).map(([a, b]) => {
    const bend = centre.map((middle, axis) => 0.35 * middle + 0.325 * (at.get(a)[axis] + at.get(b)[axis]));
    const shared = groupsOf.get(a).find((group) => groupsOf.get(b).includes(group));
    return svg("path", { class: "chord", d: `M${at.get(a)}Q${bend} ${at.get(b)}`, stroke: markOf(shared)[0] });
  });
  const spokes = [...at].map(([other, end]) =>
    svg("path", { class: paired.has(other) ? "spoke" : "spoke inferred", d: `M${centre}L${end}`, stroke: markOf(groupsOf.get(other)[0])[0] }),
  );
  const nodes = [...at].map(([other, [x, y]]) => {
    const side = x > centre[0] ? 1 : -1;
    const groups = groupsOf.get(other);
    const start = x + side * 11 * groups.length;
    const { text } = fitted(wordnet.words[other], side > 0 ? width - start : start, "12.5px");
    return svg(
      "a",
      { href: addressOf(other) },
      svg("title", {}, wordnet.words[other]),
      groups.map((group, place) => mark(group, x + side * 11 * place, y, 5)),
      svg("text", { x: start, y: y + 4, "text-anchor": side > 0 ? "start" : "end", class: groups[0] === noSense ? "outside" : null }, text),
    );
  });
  const label = svg("text", { class: "chosen", x: centre[0], y: centre[1] + 5 }, fitted(wordnet.words[word], 2 * reach - 16, "bold 15px").text);
  const attributes = { class: "graph", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "Neighbours, by sense" };
  return svg("svg", attributes, chords, spokes, nodes, label);
}
