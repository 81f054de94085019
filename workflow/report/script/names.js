// The view of one corpus: its map, beside its clusters, one cluster or one name.

class NamesView {
  constructor(container, corpus) {
    this.corpus = corpus;
    this.address = (...parts) => address("names", container.dataset.corpus, ...parts);
    this.clusters = grouped(corpus.cluster, corpus.contexts.length);
    this.colouring = "cluster";
    this.finder = new Finder(corpus.name, corpus.language, corpus.mentions);
    this.mapCard = html("div", { class: "card picture" });
    this.panel = html("div", { class: "card panel" });
    container.querySelector(".explorer").append(this.mapCard, this.panel);
    connectSearch(container.querySelector("form"), this.finder, (name) => this.address("name", name));
  }

  show(kind, value = "") {
    const chosen = kind === "name" ? this.finder.find(value, 1)[0]?.place : undefined;
    const nearest = this.corpus.nearest[chosen]?.map(([name]) => name) ?? [];
    const cluster = kind === "cluster" && /^\d+$/.test(value) ? this.clusters[value] : undefined;
    this.focus = { chosen, nearest, lit: chosen === undefined ? cluster && new Set(cluster) : new Set([chosen, ...nearest]) };
    const back = html("a", { href: this.address(), class: "back" }, "← All clusters");
    let content = this.#allClusters();
    if (chosen !== undefined) content = [back, this.#name(chosen)];
    else if (cluster) content = [back, this.#cluster(Number(value))];
    else if (kind) content = [back, notFound(value)];
    this.panel.replaceChildren(html("div", { class: "scrolls-down" }, content));
    this.draw();
  }

  draw() {
    const { corpus } = this;
    const byClass = this.colouring === "class";
    const groups = byClass ? corpus.class.map((label) => corpus.classes.indexOf(label)) : corpus.cluster;
    const shown = corpus.x.filter((x) => x !== null).length;
    const title = shown < corpus.name.length ? `The ${shown.toLocaleString("en")} most mentioned names` : "A map of the names";
    const classes = [...corpus.classes, ...(corpus.class.includes(null) ? [null] : [])];
    const legend = classes.map((label) => html("span", {}, swatch(corpus.classes.indexOf(label)), label ?? "no class"));
    const map = nameMap(corpus, roomIn(this.mapCard), { groups, ...this.focus }, (name) => this.#addressOf(name));
    this.mapCard.replaceChildren(
      html("div", { class: "heading" }, html("h3", {}, title), corpus.classes.length > 0 && this.#colourSwitch()),
      map,
      html("p", { class: "note legend" }, byClass ? legend : "Names in like contexts lie close. Larger marks have more mentions."),
    );
  }

  #colourSwitch() {
    const button = (colouring) => {
      const click = () => {
        this.colouring = colouring;
        this.draw();
        this.mapCard.querySelector("[aria-pressed=true]").focus();
      };
      return html("button", { type: "button", "aria-pressed": colouring === this.colouring, click }, `By ${colouring}`);
    };
    return html("div", { class: "switch", role: "group", "aria-label": "Colours" }, button("cluster"), button("class"));
  }

  #addressOf = (name) => this.address("name", this.corpus.name[name]);
  #link = (name, ...more) => html("a", { href: this.#addressOf(name) }, this.corpus.name[name], more);

  #clusterRow(cluster) {
    const names = this.clusters[cluster];
    return html(
      "a",
      { href: this.address("cluster", cluster), class: "cluster" },
      swatch(cluster),
      html("b", {}, `${cluster}`),
      html("span", {}, names.slice(0, 6).map((name) => this.corpus.name[name]).join(", ")),
      note(names.length.toLocaleString("en")),
    );
  }

  #allClusters() {
    return [
      html("h3", {}, `${counted(this.corpus.name.length, "name")} in ${counted(this.clusters.length, "cluster")}`),
      growingList("rows", places(this.clusters), (cluster) => this.#clusterRow(cluster), 40),
    ];
  }

  #cluster(cluster) {
    const names = this.clusters[cluster];
    const sentences = names.slice(0, 5).flatMap((name) => this.#sentences(name).slice(0, 1));
    return [
      html("h3", { class: "title" }, swatch(cluster), `Cluster ${cluster}`, note(counted(names.length, "name"))),
      block("Names, the most typical first", growingList("chips", names, this.#link, 24)),
      this.#contexts("Contexts that bind it", cluster),
      block("Sentences", sentences),
    ];
  }

  #name(name) {
    const { corpus } = this;
    const facts = [counted(corpus.mentions[name], "mention"), corpus.class[name] && `labelled ${corpus.class[name]}`];
    const neighbour = ([other, similarity]) => {
      const link = this.#link(other, note(similarity.toFixed(2)));
      link.prepend(swatch(corpus.cluster[other]));
      return link;
    };
    return [
      html("h3", { class: "title" }, corpus.name[name], note(facts.filter(Boolean).join(" · "))),
      block("Its cluster", this.#clusterRow(corpus.cluster[name])),
      block("Nearest names", growingList("chips", corpus.nearest[name], neighbour, 10)),
      this.#contexts("Contexts that bind its cluster", corpus.cluster[name]),
      block("Sentences", this.#sentences(name)),
    ];
  }

  #contexts(title, cluster) {
    const contexts = this.corpus.contexts[cluster];
    const draw = ([context, inside, outside]) =>
      html("span", { title: `${counted(inside, "name")} of the cluster, ${outside} of others` }, context, note(`${inside}:${outside}`));
    return contexts.length > 0 && block([title, note("names inside : outside")], growingList("chips", contexts, draw, 10));
  }

  #sentences(name) {
    return this.corpus.sentences[name].map(([before, after, source]) =>
      html("blockquote", { dir: "auto" }, before, html("mark", {}, this.corpus.name[name]), after, " ", note(source)),
    );
  }
}
