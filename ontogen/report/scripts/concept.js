// The page of one concept: labels, definition, diagram, and every link with its evidence.

class ConceptPage {
  id = null;
  #element = $("#concept");
  #pager = new Pager(() => this.draw());

  show(id) {
    this.id = id;
    this.#pager.reset();
    this.draw();
    this.#element.scrollTop = 0;
  }

  showMissing(address) {
    this.id = null;
    const advice = h("p.muted", {}, "Search for it by its label.");
    const title = address ? `There is no concept “${address}”` : "There are no concepts";
    fill(this.#element, this.#back(), h("div.empty", {}, h("h2", {}, title), address && advice));
  }

  draw() {
    const { id } = this;
    if (id === null) return;
    const body = journal.draft.isLive(id)
      ? [this.#buttons(), this.#definition(), diagramOf(id), this.#links(), this.#mentions()]
      : this.#fate();
    redraw(this.#element, h("div.sheet", {}, this.#back(), this.#heading(), body));
  }

  #back() {
    return h("a.back", { href: "#/concepts" }, "‹ All concepts");
  }

  #heading() {
    const { draft } = journal;
    const { iri, individual, documents, mentions, match } = CONCEPTS[this.id];
    const [label, ...others] = draft.labels(this.id);
    const below = draft.descendantCount(this.id);
    const facts = [
      documents != null && counted(documents, "document"),
      mentions != null && counted(mentions, "mention"),
      below > 0 && `${counted(below, "concept")} below`,
      match && matchOf(match),
      h("code", {}, iri),
    ];
    return h(
      "header",
      {},
      h(
        "div.title",
        {},
        h("h2", {}, label),
        individual && badge("named individual"),
        draft.accepted.has(this.id) && badge("accepted", "good"),
      ),
      others.length > 0 &&
        h(
          "p.labels",
          {},
          "Also ",
          others.map((text) => h("span", {}, text)),
        ),
      h(
        "p.facts",
        {},
        facts.map((fact) => fact && h("span", {}, fact)),
      ),
    );
  }

  #buttons() {
    if (CONCEPTS[this.id].fixed)
      return h("p.notice", {}, "This concept belongs to the extended file, and is edited there.");
    const accept = keyButton("Accept concept", "a", () => judge("accept", { source: this.id }));
    const buttons = editButtons(this.id);
    return h("div.buttons.toolbar", {}, buttons.slice(0, -1), accept, buttons.at(-1));
  }

  /** Why the concept is no longer in the hierarchy. */
  #fate() {
    const { draft } = journal;
    const { retired, replacedBy } = CONCEPTS[this.id];
    if (retired) {
      const heir = replacedBy != null && [" It is replaced by ", conceptLink(replacedBy), "."];
      return h("p.notice", {}, "This concept is retired, and stands outside the hierarchy.", heir);
    }
    const survivor = draft.survivor(this.id);
    const cause = draft.rows.find(
      (row) => row.concept === this.id && (row.action === "merge" || rejectsConcept(row)),
    );
    const text =
      survivor === this.id
        ? "You rejected this concept. Its children move up."
        : ["You merged this concept into ", conceptLink(survivor), "."];
    const restore = cause && h("button.small", { onclick: () => withdraw(cause) }, "Restore");
    return h("p.notice", {}, h("span", {}, text), restore);
  }

  #definition() {
    const definition = journal.draft.definition(this.id);
    if (!definition) return null;
    const statement = { source: this.id, relation: "definition" };
    const buttons = definition.given
      ? statusOf(definition)
      : verdictButtons(statement, definition.status, "the definition");

    return h(
      `section.statement.card.${definition.status ?? ""}`,
      {},
      h("header", {}, h("h3", {}, "Definition"), confidenceOf(definition), buttons),
      definitionOf(definition),
    );
  }

  #links() {
    const { draft } = journal;
    const titles = ["Parents", "Part of", "Parts", "Other relations", "Children", "Occurs with"];
    const sections = new Map(titles.map((title) => [title, []]));
    const farEnd = (link) => (link.source === this.id ? link.target : link.source);
    const inOrder = draft.linksOf(this.id).toSorted((a, b) => bySize(farEnd(a), farEnd(b)));
    for (const link of inOrder) {
      if (!draft.isLive(link.source) || !draft.isLive(link.target)) continue;
      sections.get(sectionOf(link, link.source === this.id)).push(link);
    }
    return [...sections].map(([title, links]) => {
      if (!links.length) return null;
      const FIRST_PAGE = 10;
      const heading = h("h3", {}, title, " ", h("span.count", {}, figure(links.length)));
      const cards = this.#pager.list(title, links, (link) => this.#link(link), FIRST_PAGE);
      return h("section", {}, heading, cards);
    });
  }

  #link(link) {
    const sentence = h("p.claim", {}, statementOf(link));
    const buttons = verdictButtons(link, link.status, sentence.textContent);
    const replaced = link.status === "replaced" && statusOf(link);
    return h(
      `article.statement.card.${link.status ?? ""}`,
      {},
      h("header", {}, sentence, replaced, confidenceOf(link), buttons),
      link.inherited &&
        evidenceOf({ rule: "decision", detail: "a rejected concept stood between" }),
      this.#pager.list(link.key, link.evidence, evidenceOf, 4),
    );
  }

  #mentions() {
    const { evidence } = CONCEPTS[this.id];
    if (!evidence) return null;
    const pieces = this.#pager.list("mentions", evidence, evidenceOf, 4);
    return h("section", {}, h("h3", {}, "Why it is here"), h("div.statement.card", {}, pieces));
  }
}

function sectionOf({ relation }, isSource) {
  if (isHierarchical(relation)) return isSource ? "Parents" : "Children";
  if (relation === "part-of") return isSource ? "Part of" : "Parts";
  return relation === "related" ? "Occurs with" : "Other relations";
}

function matchOf({ status, resource }) {
  if (!/^https?:\/\//.test(resource)) return `DBpedia: ${status}`;
  return h("a", { href: resource, rel: "noreferrer", target: "_blank" }, "DBpedia");
}
