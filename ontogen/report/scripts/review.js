// The review queue. queue.py sets its order, which stays fixed while the reviewer works.

class Review {
  #card = $("#card");
  #filter = $("#kind");
  #pager = new Pager(() => this.#drawCard());
  #wasOpen = false;

  constructor() {
    this.list = new VirtualList($("#queue"), {
      rowHeight: 56,
      draw: (item, index) => this.#drawRow(item, index),
      onChoose: () => {
        this.#pager.reset();
        this.#drawCard();
        this.#card.scrollTop = 0;
      },
    });
    this.#filter.addEventListener("change", () => this.#start());
  }

  /** The statement on show, unless one of its concepts has gone. */
  get statement() {
    const statement = this.list.row && statementFor(this.list.row);
    return statement?.isGone ? undefined : statement;
  }

  draw() {
    if (!this.list.rows.length) return this.#start();
    // Moving, merging or rejecting its concept settles a statement as a verdict does.
    if (this.#wasOpen && statementFor(this.list.row).status) this.#advance();
    this.list.paint();
    this.#drawCard();
  }

  step(by) {
    this.list.choose(this.list.current + by);
  }

  /** Give a verdict on the statement on show, and go to the next that has none. */
  judge(action) {
    const { statement } = this;
    if (!statement || (statement.given && action === "accept")) return;
    const { current } = this.list;
    if (judge(action, statement) && this.list.current === current) this.#advance();
  }

  #advance() {
    const { rows, current } = this.list;
    const isOpen = (item) => !statementFor(item).status;
    const next = rows.findIndex((item, index) => index > current && isOpen(item));
    const index = next < 0 ? rows.findIndex(isOpen) : next;
    if (index >= 0) this.list.choose(index);
  }

  /** After an undo, go back to the statement whose verdict it took away. */
  returnTo(before) {
    const isReopened = (item) => statementFor(item, before).status && !statementFor(item).status;
    const index = this.list.rows.findIndex(isReopened);
    if (index >= 0) this.list.choose(index);
  }

  #start() {
    const kind = this.#filter.value;
    const items = DATA.queue.filter((item) => !kind || item.kind === kind);
    this.list.show(
      items,
      Math.max(
        0,
        items.findIndex((item) => !statementFor(item).status),
      ),
    );
    this.list.scrollToCurrent();
    this.#drawCard();
  }

  #drawRow(item, index) {
    const statement = statementFor(item);
    const { source, target } = statement;
    const { draft } = journal;
    const rest =
      target === undefined ? "definition" : `${verbOf(statement)} ${draft.label(target)}`;
    return h(
      `div.row.item.${statement.status ? "settled" : ""}`,
      { role: "option", "aria-posinset": index + 1, "aria-setsize": this.list.rows.length },
      h("span.words", {}, h("span.label", {}, draft.label(source)), " ", h("span.hint", {}, rest)),
      statusOf(statement) || confidenceOf(statement),
    );
  }

  #drawCard() {
    const { rows, row: item, current } = this.list;
    const settled = rows.filter((other) => statementFor(other).status).length;
    $("#progress").style.setProperty("--share", settled / (rows.length || 1));
    $("#settled").textContent = `${figure(settled)} of ${figure(rows.length)} reviewed`;
    if (!item) {
      const text = h("p.muted", {}, "No link or definition here is waiting for a decision.");
      return redraw(this.#card, h("div.empty", {}, h("h2", {}, "Nothing to review"), text));
    }
    const statement = statementFor(item);
    this.#wasOpen = !statement.status;
    const isDefinition = statement.relation === "definition";
    const claim = isDefinition
      ? [h("span.verb", {}, "The definition of "), conceptLink(statement.source, "source")]
      : statementOf(statement);
    const facts = [
      h("span", {}, `${figure(current + 1)} of ${figure(rows.length)}`),
      h("span", {}, `affects ${counted(item.affected, "concept")}`),
      confidenceOf(statement),
      statusOf(statement),
    ];
    const heading = h("h2.claim", {}, claim);
    const sheet = h(
      "div.sheet",
      {},
      settled === rows.length && h("p.notice", {}, "All reviewed. Download the decisions."),
      h("header", {}, h("p.facts", {}, facts), heading),
      this.#verdicts(statement),
      this.#evidence(statement),
      h(
        "div.ends",
        {},
        this.#end(statement.source, true),
        !isDefinition && this.#end(statement.target),
      ),
    );
    redraw(this.#card, sheet);
    $("#spoken").textContent = heading.textContent;
  }

  #verdicts({ isGone }) {
    return h(
      "div.buttons.toolbar.verdicts",
      {},
      !isGone && keyButton("Accept", "a", () => this.judge("accept"), "accept"),
      !isGone && keyButton("Reject", "r", () => this.judge("reject"), "reject"),
      h("span.spacer"),
      keyButton("Previous", "k", () => this.step(-1)),
      keyButton("Next", "j", () => this.step(1)),
    );
  }

  #evidence(statement) {
    const pieces =
      statement.relation === "definition"
        ? [definitionOf(statement)]
        : this.#pager.list("evidence", statement.evidence, evidenceOf, 5);
    const content = pieces.flat().some(Boolean) ? pieces : h("p.muted", {}, "The file gives none.");
    return h("section", {}, h("h3", {}, "Evidence"), h("div.statement.card", {}, content));
  }

  /** Enough about one end of a link to judge it without leaving the queue. */
  #end(id, isEditable) {
    const NAMED = 6;
    const { draft } = journal;
    if (!draft.isLive(id)) return null;
    const line = (title, ids = []) => {
      const links = ids.slice(0, NAMED).map((other, index) => [index && ", ", conceptLink(other)]);
      const rest = ids.length > NAMED && ` and ${figure(ids.length - NAMED)} more`;
      return [h("dt", {}, title), h("dd", {}, links, rest, !ids.length && "none")];
    };
    const definition = draft.definition(id);
    const isDefined = definition && definition.status !== "rejected";
    return h(
      "section.card",
      {},
      h("h3", {}, conceptLink(id, isEditable ? "source" : "target")),
      h(
        "dl",
        {},
        isDefined && [h("dt", {}, "Definition"), h("dd", {}, definition.text)],
        line("Parents", draft.parents.get(id)),
        line("Children", largestFirst(draft.children.get(id) ?? [])),
      ),
      isEditable && h("div.buttons", {}, editButtons(id)),
    );
  }
}

/** An item of the queue as the decisions leave it. With a `status`, it needs no more review. */
function statementFor(item, draft = journal.draft) {
  const isDefinition = item.kind === "definition";
  const built = isDefinition
    ? { ...CONCEPTS[item.index].definition, source: item.index, relation: "definition" }
    : DATA.links[item.index];
  const isMerged = isDefinition ? draft.survivor(item.index) !== item.index : !draft.link(built);
  if (isMerged) return { ...built, status: "merged", isGone: true };
  const now = isDefinition
    ? { ...draft.definition(item.index), source: item.index, relation: "definition" }
    : draft.link(built);
  const isGone = draft.rejected.has(now.source) || draft.rejected.has(now.target);
  return isGone ? { ...now, status: "concept rejected", isGone } : now;
}
