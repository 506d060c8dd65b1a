// The ontology as the decisions so far would leave it: a preview of the next build.

class Draft {
  rejected = new Set();
  accepted = new Set();
  /** Every link by its key, with a `status`: null, "accepted", "rejected" or "replaced". */
  links = new Map();
  children = new Map();
  #names = new Map();
  #definitions = new Map();
  #absorbed = new Map();
  #linksAt = new Map();
  #sizes = new Map();

  constructor(rows) {
    this.rows = rows;
    this.survivor = survivorsOf(rows);
    const known = rows.filter((row) => row.concept !== null);
    for (const row of known) this.#decideConcept(row);
    for (const link of DATA.links) this.#add(link);
    const onLinks = known.filter((row) => row.target !== null);
    for (const row of onLinks.filter(assertsLink)) this.#assert(row);
    // As in a build, children are lifted first, so that a lifted link can be rejected too.
    this.#lift();
    this.#overrule(onLinks);
    this.parents = this.upwards(places);
    for (const [child, parents] of this.parents) {
      for (const parent of parents) appendTo(this.children, parent, child);
    }
  }

  /** The rows of the file. A split that merges have reversed is left out for as long as they stand. */
  get written() {
    const isReversed = ({ action, concept, target }) =>
      action === "split" && concept !== null && this.survivor(concept) === this.survivor(target);
    const rejoined = new Set(this.rows.filter(isReversed).map((row) => this.survivor(row.concept)));
    // Two names of such a group are now one concept, so a chain of merges could meet itself.
    const direct = (row) => {
      const target = this.survivor(row.target);
      if (row.action !== "merge" || !rejoined.has(target)) return row;
      return { ...row, target, names: [row.names[0], CONCEPTS[target].name] };
    };
    return this.rows.filter((row) => !isReversed(row)).map(direct);
  }

  label(id) {
    return this.#names.get(id) ?? CONCEPTS[id].label;
  }

  /** The preferred label, then the others, with those of concepts merged into this one. */
  labels(id) {
    const members = [id, ...(this.#absorbed.get(id) ?? [])].map((member) => CONCEPTS[member]);
    const labels = members.flatMap((concept) => [concept.label, ...(concept.altLabels ?? [])]);
    return [...new Set([this.label(id), ...labels])];
  }

  definition(id) {
    return this.#definitions.get(id) ?? CONCEPTS[id].definition;
  }

  isLive(id) {
    return !CONCEPTS[id].retired && !this.rejected.has(id) && this.survivor(id) === id;
  }

  /** The links between a concept and the live ones, rejected links included. */
  linksOf(id) {
    return this.#linksAt.get(id) ?? [];
  }

  /** What has become of a built link; undefined if its ends were merged. */
  link(link) {
    return this.links.get(this.#keyNow(link));
  }

  descendantCount(id) {
    if (!this.#sizes.has(id)) {
      const below = reachable(id, this.children);
      this.#sizes.set(id, below.size - below.has(id));
    }
    return this.#sizes.get(id);
  }

  /** For each live concept, the live ones that its standing links of some relations lead to. */
  upwards(isWanted) {
    const above = new Map();
    for (const link of this.links.values()) {
      if (isWanted(link) && stands(link) && this.isLive(link.source) && this.isLive(link.target)) {
        appendTo(above, link.source, link.target);
      }
    }
    for (const [id, targets] of above) if (targets.length > 1) above.set(id, [...new Set(targets)]);
    return above;
  }

  #decideConcept(row) {
    const id = this.survivor(row.concept);
    if (row.action === "merge" && id !== row.concept) appendTo(this.#absorbed, id, row.concept);
    if (row.action === "rename") this.#names.set(id, row.names[1]);
    if (isOnConcept(row)) (row.action === "accept" ? this.accepted : this.rejected).add(id);
    if (row.action === "define") {
      this.#definitions.set(id, { text: row.names[1], status: "accepted", given: true });
    } else if (isOnDefinition(row) && !this.#definitions.has(id)) {
      const { definition } = CONCEPTS[id];
      const isMeant = definition && ["", definition.text].includes(row.names[1]);
      if (isMeant) this.#definitions.set(id, { ...definition, status: `${row.action}ed` });
    }
  }

  /** Every step looks up every link, so a key that no merge has changed is not made again. */
  #keyNow({ key, source, relation, target }) {
    const [from, to] = [this.survivor(source), this.survivor(target)];
    return key && from === source && to === target ? key : linkKey(from, relation, to);
  }

  #add(link) {
    const [source, target] = [this.survivor(link.source), this.survivor(link.target)];
    if (source === target) return undefined;
    const key = this.#keyNow(link);
    if (!this.links.has(key)) {
      const { relation, confidence, inherited, evidence = [] } = link;
      const copy = { key, source, relation, target, confidence, evidence, inherited, status: null };
      this.links.set(key, copy);
      appendTo(this.#linksAt, source, copy);
      appendTo(this.#linksAt, target, copy);
    }
    return this.links.get(key);
  }

  #assert(row) {
    const link = this.#add(statedBy(row));
    if (link) link.status = "accepted";
  }

  /** The children of a rejected concept move up to the nearest concepts that stay. */
  #lift() {
    const above = new Map();
    for (const id of this.rejected) {
      const links = this.linksOf(id).filter((link) => places(link) && link.source === id);
      above.set(
        id,
        links.map((link) => link.target),
      );
    }
    for (const link of [...this.links.values()]) {
      if (!above.has(link.target) || above.has(link.source) || !places(link)) continue;
      for (const target of reachable(link.target, above).keys()) {
        this.#add({ source: link.source, relation: link.relation, target, inherited: true });
      }
    }
  }

  #overrule(rows) {
    for (const row of rows) {
      const now = {
        ...row,
        concept: this.survivor(row.concept),
        target: this.survivor(row.target),
      };
      if (row.action === "reject" && this.links.has(keyOf(now))) {
        this.links.get(keyOf(now)).status = "rejected";
      }
      for (const link of assertsLink(row) ? this.linksOf(now.concept) : []) {
        if (!link.status && excludes(now, link)) link.status = "replaced";
      }
    }
  }
}

const stands = (link) => link.status !== "rejected" && link.status !== "replaced";
const places = (link) => isHierarchical(link.relation);
