// The tree of classes, opened down to its cut. The option `open` lists the nodes below the cut that are opened too.

class ClassTree {
  constructor({ tree, leaf }) {
    this.nodes = tree;
    const childrenOf = grouped(tree.parent.slice(1), tree.parent.length); // the root is first, and has no parent
    this.childrenOf = (node) => childrenOf(node).map((place) => place + 1).sort((one, other) => tree.names[other] - tree.names[one]);
    this.namesAt = grouped(leaf, tree.parent.length);
  }

  /** That of its highest node. */
  labelOfCluster = (cluster) => this.nodes.label[this.nodes.cluster.indexOf(cluster)];

  namesUnder(node) {
    const nodes = [node];
    for (const own of nodes) nodes.push(...this.childrenOf(own));
    return nodes.flatMap(this.namesAt).sort((one, other) => one - other);
  }

  /** `swatchOf` draws a cluster's mark. */
  draw(addressOf, swatchOf) {
    const { cluster, parent, label, names } = this.nodes;
    const opened = new Set(option("open").split(",").filter(Boolean).map(Number));
    const leadsToCut = new Set([0]); // not so a part whose names have all gone to seeded classes
    for (let node = parent.length - 1; node > 0; node--) if (cluster[node] !== null || leadsToCut.has(node)) leadsToCut.add(parent[node]);
    const item = (node) => {
      const children = this.childrenOf(node);
      const aboveCut = cluster[node] === null && leadsToCut.has(node);
      const atCut = cluster[node] !== null && (parent[node] === null || cluster[parent[node]] === null);
      const open = aboveCut || opened.has(node);
      const toggle = () => {
        if (!opened.delete(node)) opened.add(node);
        setOption("open", [...opened].join(","));
        redraw();
      };
      const about = { "aria-expanded": open, "aria-label": "Its parts", disabled: children.length ? null : "" };
      const row = html(
        "div",
        { class: atCut ? "cut" : null },
        !aboveCut && filled(button(!children.length ? "" : open ? "▾" : "▸", toggle, `node ${node}`), about, []),
        atCut && swatchOf(cluster[node]),
        html("a", { href: atCut ? addressOf("cluster", cluster[node]) : addressOf("node", node), title: label[node] }, label[node]),
        note(names[node].toLocaleString("en")),
      );
      return html("li", {}, row, open && html("ul", {}, children.map(item)));
    };
    return html("ul", { class: "tree" }, item(0));
  }
}
