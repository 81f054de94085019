// Clusters against labelled classes. A cell leads to its names.

function classTable(corpus, clusters, bySize, addressOf) {
  const [classes, shown] = [corpus.classes.slice(0, 12), bySize.slice(0, 20)];
  const row = (cluster) => {
    const names = clusters[cluster];
    const labelled = names.filter((name) => corpus.class[name] !== null);
    const cell = (label) => {
      const count = labelled.filter((name) => corpus.class[name] === label).length;
      const share = count / labelled.length;
      const style = `background: rgb(0 114 178 / ${0.08 + 0.92 * share}); color: ${share > 0.7 ? "white" : "inherit"}`;
      const attributes = { href: addressOf("cluster", cluster, label), style, "aria-label": `${count} of cluster ${cluster} labelled ${label}` };
      return html("td", {}, count > 0 && html("a", attributes, `${count}`));
    };
    const title = `${cluster}: ${names.slice(0, 2).map((name) => corpus.name[name]).join(", ")}`;
    return html("tr", {}, html("th", { scope: "row" }, html("a", { href: addressOf("cluster", cluster) }, title)), classes.map(cell));
  };
  const header = html("tr", {}, ["Cluster", ...classes].map((label) => html("th", { scope: "col" }, label)));
  const cut = (classes.length < corpus.classes.length || shown.length < bySize.length) && " Only the 20 largest clusters and 12 largest classes are here.";
  return html(
    "section",
    { class: "card" },
    html("h3", {}, "Clusters against classes"),
    html("div", { class: "scrolls" }, html("table", {}, html("thead", {}, header), html("tbody", {}, shown.map(row)))),
    html("p", { class: "note sideways" }, "Scroll the table sideways for its other columns →"),
    html("p", { class: "note" }, "Names by cluster and by labelled class, shaded by their share of the cluster. Click a cell for its names.", cut),
  );
}
