// The view of one corpus: its map, beside its clusters, one cluster or one name.

class NamesView {
  constructor(container, corpus, _parts, seeds) {
    this.corpus = corpus;
    this.container = container;
    const namesOf = grouped(corpus.cluster, corpus.contexts.length);
    this.clusters = places(corpus.contexts).map((cluster) => (namesOf.size(cluster) ? namesOf(cluster) : undefined));
    // Numbers that are kept from an earlier run have gaps, and are not in the order of size.
    this.bySize = places(this.clusters).filter(namesOf.size).sort((one, other) => namesOf.size(other) - namesOf.size(one));
    this.tree = new ClassTree(corpus);
    this.seeds = new Seeds(container, corpus, seeds);
    this.finder = new Finder(corpus.name, corpus.language, corpus.mentions);
    this.mapCard = html("div", { class: "card picture" });
    this.panel = html("div", { class: "card panel" });
    container.querySelector(".explorer").append(this.mapCard, this.panel);
    connectSearch(container.querySelector("form"), this.finder, (name) => this.address("name", name));
  }

  /** The choice of colours goes along from link to link. */
  address = (...parts) => address("names", this.container.dataset.corpus, ...parts) + (this.byClass ? "?colours=class" : "");

  get byClass() {
    return option("colours") === "class" && this.corpus.classes.length > 0;
  }

  /** Gives a function that puts the view in place and returns its title. `label` narrows a cluster to one class. */
  prepare(kind, value = "", label = undefined) {
    const { corpus } = this;
    const asked = kind === "review" ? corpus.review[reviewPlace(corpus.review.length)] : undefined;
    const chosen = kind === "name" ? this.finder.lookUp(value)?.place : asked;
    const nearest = corpus.nearest[chosen]?.map(([name]) => name) ?? [];
    const cluster = kind === "cluster" && /^\d+$/.test(value) ? this.clusters[value] : undefined;
    const isNode = kind === "node" && /^\d+$/.test(value) && value < corpus.tree.parent.length;
    const names = isNode ? this.tree.namesUnder(Number(value)) : cluster?.filter((name) => label === undefined || corpus.class[name] === label);
    const back = html("a", { href: this.address(), class: "back" }, "← All clusters");
    let [title, content] = [`Names in ${this.container.dataset.corpus}`, this.#allClusters()];
    if (chosen !== undefined) [title, content] = [corpus.name[chosen], [back, asked !== undefined && this.#reviewHead(), this.#name(chosen)]];
    else if (kind === "tree") [title, content] = ["The tree of classes", [back, this.#tree()]];
    else if (isNode) [title, content] = [corpus.tree.label[value], this.#node(Number(value), names)];
    else if (names) [title, content] = [`Cluster ${value}${label ? `, ${label}` : ""}`, [back, this.#cluster(Number(value), names, label)]];
    else if (kind) [title, content] = [value, [back, notFound(value, this.finder.find(value).map(({ place }) => this.#link(place)))]];
    return () => {
      this.focus = { chosen, nearest, lit: chosen === undefined ? names && new Set(names) : new Set([chosen, ...nearest]) };
      this.panel.replaceChildren(html("div", { class: "scrolls-down" }, content));
      if (corpus.classes.length) this.container.querySelector(".class-table").replaceChildren(classTable(corpus, this.clusters, this.bySize, this.address));
      this.draw();
      return title;
    };
  }

  /** Walks the names that are worth labelling. Gives whether the key did something. */
  press(event) {
    const { seeds, corpus } = this;
    const action = addressParts()[2] === "review" && corpus.review.length > 0 && REVIEW_KEYS[event.code];
    const at = reviewPlace(corpus.review.length);
    const step = (by) => setOption("at", Math.min(corpus.review.length - 1, Math.max(0, at + by)));
    if (action === "undo") seeds.edits.undo();
    else if (action === "next" || action === "back") {
      step(action === "next" ? 1 : -1);
      redraw();
    } else if (action === "confirm" && seeds.canConfirm(corpus.review[at])) {
      step(1);
      seeds.confirm(corpus.review[at]);
    } else if (action) seeds.label(corpus.review[at], "", () => step(1));
    return action;
  }

  #reviewHead() {
    const count = this.corpus.review.length;
    const at = reviewPlace(count);
    const turn = (text, place) => place >= 0 && place < count && [" · ", html("a", { href: `${address("names", this.container.dataset.corpus, "review")}?at=${place}` }, text)];
    const keys = keyLegend({ y: "confirm", n: "give a class", "↓ ↑": "next, back", u: "undo" });
    return [html("p", { class: "note" }, `${at + 1} of ${counted(count, "name")} worth labelling`, turn("back", at - 1), turn("next", at + 1)), keys];
  }

  draw() {
    const { corpus, byClass } = this;
    const groups = places(corpus.name).map(this.#group);
    const shown = corpus.x.filter((x) => x !== null).length;
    const title = shown < corpus.name.length ? `The ${shown.toLocaleString("en")} most mentioned names` : "A map of the names";
    const classes = [...corpus.classes, ...(corpus.class.includes(null) ? [null] : [])];
    const legend = classes.map((label) => html("span", {}, swatch(corpus.classes.indexOf(label)), label ?? "no class"));
    const map = nameMap(corpus, roomIn(this.mapCard), { groups, ...this.focus }, this.#addressOf);
    this.mapCard.replaceChildren(
      html("div", { class: "heading" }, html("h3", {}, title), corpus.classes.length > 0 && this.#colourSwitch()),
      map,
      html("p", { class: "note legend" }, byClass ? legend : "Names in like contexts lie close. Larger marks have more mentions."),
    );
  }

  #colourSwitch() {
    const choice = (text, value) => {
      const click = () => {
        setOption("colours", value);
        redraw();
      };
      return filled(button(text, click, text), { "aria-pressed": this.byClass === Boolean(value) }, []);
    };
    return html("div", { class: "switch", role: "group", "aria-label": "Colours" }, choice("By cluster", ""), choice("By class", "class"));
  }

  /** What a name's mark stands for, on the map and in the panel alike. */
  #group = (name) => (this.byClass ? this.corpus.classes.indexOf(this.corpus.class[name]) : this.corpus.cluster[name]);
  #clusterSwatch = (cluster) => !this.byClass && swatch(cluster);
  #addressOf = (name) => this.address("name", this.corpus.name[name]);
  #link = (name) => html("a", { href: this.#addressOf(name) }, this.corpus.name[name]);
  #marked = (name, remark) => html("a", { href: this.#addressOf(name) }, swatch(this.#group(name)), this.corpus.name[name], remark && note(remark));
  #textOf = (name) => `${this.corpus.name[name]} ${this.corpus.class[name] ?? ""}`;

  /** A seeded class is no node of the tree. */
  #labelOf(cluster) {
    const [{ given, name }, names] = [this.corpus, this.clusters[cluster]];
    return given[names[0]] ? `${given[names[0]]}: ${names.slice(0, 4).map((own) => name[own]).join(", ")}` : this.tree.labelOfCluster(cluster);
  }

  #clusterRow = (cluster) => {
    const names = this.clusters[cluster];
    return html(
      "a",
      { href: this.address("cluster", cluster), class: "cluster" },
      this.#clusterSwatch(cluster),
      html("b", {}, `${cluster}`),
      html("span", {}, this.#labelOf(cluster)),
      note(names.length.toLocaleString("en")),
    );
  };

  #allClusters() {
    const textOf = (cluster) => this.clusters[cluster].map(this.#textOf).join(" ");
    return [
      html(
        "div",
        { class: "heading" },
        html("h3", {}, `${counted(this.corpus.name.length, "name")} in ${counted(this.bySize.length, "cluster")}`),
        html("span", {}, html("a", { href: this.address("tree") }, "As a tree"), this.corpus.review.length > 0 && [" · ", html("a", { href: this.address("review") }, "Label names")]),
      ),
      growingList("clusters", "rows", this.bySize, this.#clusterRow, 40, textOf),
    ];
  }

  #tree() {
    const key = "The nodes in bold are where it is cut into clusters. The setting entities.classes cuts it higher or lower.";
    return [html("h3", { class: "title" }, "The tree of classes"), html("p", { class: "note" }, key), this.tree.draw(this.address, this.#clusterSwatch)];
  }

  #node(node, names) {
    return [
      html("a", { href: this.address("tree"), class: "back" }, "← The tree"),
      html("h3", { class: "title" }, this.corpus.tree.label[node], note(counted(names.length, "name"))),
      block("Names", growingList("names", "chips", names, (name) => this.#marked(name), 60, this.#textOf)),
    ];
  }

  /** In a mixed cluster, a name of another class than the commonest says which. */
  #cluster(cluster, names, label) {
    const { corpus } = this;
    const all = this.clusters[cluster];
    const sizes = corpus.classes.map((own) => [own, all.filter((name) => corpus.class[name] === own).length]).filter(([, size]) => size);
    sizes.sort(([, one], [, other]) => other - one);
    const share = ([own, size]) => html("a", { href: this.address("cluster", cluster, own), "aria-current": own === label ? "true" : null }, `${own} ${size}`);
    const chip = (name) => {
      const remark = !label && corpus.class[name] !== sizes[0]?.[0] && corpus.class[name];
      return this.byClass ? this.#marked(name, remark) : filled(this.#link(name), {}, [remark && note(remark)]);
    };
    const size = label ? `${names.length.toLocaleString("en")} of ${counted(all.length, "name")}, labelled ${label}` : counted(all.length, "name");
    return [
      html("h3", { class: "title" }, this.#clusterSwatch(cluster), `Cluster ${cluster}`, note(size)),
      this.seeds.ofCluster(all),
      sizes.length > 0 && html("p", { class: "note" }, "Labelled: ", joined(sizes.map(share), ", ")),
      block("Names, the most typical first", growingList("names", "chips", names, chip, 24, this.#textOf)),
      this.#contexts("Contexts that bind it", cluster),
      block("Sentences", names.slice(0, 5).flatMap((name) => this.#sentences(name).slice(0, 1))),
    ];
  }

  #name(name) {
    const { corpus } = this;
    const variants = places(corpus.name).filter((other) => other !== name && corpus.entity[other] === corpus.entity[name]);
    const facts = [counted(corpus.mentions[name], "mention"), corpus.class[name] && `labelled ${corpus.class[name]}`];
    const neighbour = ([other, similarity]) => this.#marked(other, similarity.toFixed(2));
    return [
      html("h3", { class: "title" }, corpus.name[name], note(facts.filter(Boolean).join(" · "))),
      this.seeds.ofName(name),
      variants.length > 0 && block("Other names of the same", growingList("variants", "chips", variants, this.#link, 10)),
      block("Its cluster", this.#clusterRow(corpus.cluster[name])),
      block(["Nearest names", note("with their similarity")], growingList("nearest", "chips", corpus.nearest[name], neighbour, 10)),
      this.#contexts("Contexts that bind its cluster", corpus.cluster[name]),
      block("Sentences", this.#sentences(name)),
    ];
  }

  #contexts(title, cluster) {
    const contexts = this.corpus.contexts[cluster];
    const draw = ([context, inside, outside]) => html("span", { class: "context" }, context, note(`${inside} here, ${outside} elsewhere`));
    const key = html("p", { class: "note" }, "_ stands for the name. The counts are of the names that occur so, in this cluster and in all others.");
    return contexts.length > 0 && block(title, growingList("contexts", "chips", contexts, draw, 10), key);
  }

  #sentences(name) {
    return this.corpus.sentences[name].map(([before, after, source]) =>
      html("blockquote", { dir: "auto" }, before, html("mark", {}, this.corpus.name[name]), after, " ", note(source)),
    );
  }
}
