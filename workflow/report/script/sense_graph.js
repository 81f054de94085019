// A word among its neighbours, which stand on two arcs, sense by sense, so that no label hides another.
// Gives the `graph`, or null for a word that has none, and how many neighbours are `left` out of it.

function senseGraph(wordnet, word, senses, width) {
  const [most, rowHeight, noSense] = [44, 21, -1];
  const synonyms = senses.map((sense) => wordnet.membersOf(sense).filter((member) => wordnet.members.word[member] !== word));
  let share = most;
  while (share > 1 && synonyms.reduce((sum, members) => sum + Math.min(share, members.length), 0) > most) share--;
  const groupsOf = new Map();
  const stated = new Set();
  synonyms.forEach((members, group) => {
    for (const member of members.slice(0, share)) {
      const other = wordnet.members.word[member];
      groupsOf.set(other, [...(groupsOf.get(other) ?? []), group]);
      if (!wordnet.members.inferred[member]) stated.add(other);
    }
  });
  const outside = wordnet.neighboursOf(word);
  for (const other of outside.slice(0, Math.max(0, Math.min(12, most - groupsOf.size)))) {
    groupsOf.set(other, [noSense]);
    stated.add(other);
  }
  const left = new Set([...synonyms.flat().map((member) => wordnet.members.word[member]), ...outside]).size - groupsOf.size;
  if (!groupsOf.size) return { graph: null, left };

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

  const spokes = [...at].map(([other, end]) =>
    svg("path", { class: stated.has(other) ? "spoke" : "spoke inferred", d: `M${centre}L${end}`, stroke: markOf(groupsOf.get(other)[0])[0] }),
  );
  const nodes = [...at].map(([other, [x, y]]) => {
    const side = x > centre[0] ? 1 : -1;
    const groups = groupsOf.get(other);
    const start = x + side * 11 * groups.length;
    const { text } = fitted(wordnet.words[other], side > 0 ? width - start : start, "12.5px");
    return svg(
      "a",
      { href: wordAddress(wordnet, other) },
      svg("title", {}, wordnet.words[other]),
      groups.map((group, place) => mark(group, x + side * 11 * place, y, 5)),
      svg("text", { x: start, y: y + 4, "text-anchor": side > 0 ? "start" : "end", class: groups[0] === noSense ? "outside" : null }, text),
    );
  });
  const label = svg("text", { class: "chosen", x: centre[0], y: centre[1] + 5 }, fitted(wordnet.words[word], 2 * reach - 16, "bold 15px").text);
  const attributes = { class: "graph", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": "Neighbours, by sense" };
  return { graph: svg("svg", attributes, spokes, nodes, label), left };
}
