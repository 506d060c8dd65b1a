// The list of decisions, the newest first, as the downloaded file will have them.

class Ledger {
  #element = $("#ledger");
  #pager = new Pager(() => this.draw());

  draw() {
    const rows = journal.draft.written;
    const section = (title, earlier) => {
      const chosen = rows.filter((row) => Boolean(row.earlier) === earlier).reverse();
      if (!chosen.length) return null;
      const FIRST_PAGE = 100;
      const [items, more] = this.#pager.list(title, chosen, entryOf, FIRST_PAGE);
      const heading = h("h3", {}, title, " ", h("span.count", {}, figure(chosen.length)));
      return h("section", {}, heading, h("ul.entries.card", {}, items), more);
    };
    const start = h("a", { href: "#/review" }, "Start with the review queue.");
    redraw(
      this.#element,
      !rows.length && h("p.notice", {}, "There are no decisions yet. ", start),
      section("From this review", false),
      section("From earlier reviews", true),
    );
  }
}

function entryOf(row) {
  const text = describe(row);
  const button = (name, onclick) =>
    h("button.small", { onclick, "aria-label": `${name}: ${text}`, "data-key": name + text }, name);
  return h(
    "li",
    {},
    badge(row.action, { accept: "good", reject: "bad" }[row.action]),
    h("span.words", {}, text, row.note && h("span.hint", {}, row.note)),
    h(
      "span.buttons",
      {},
      button("Note", () => annotate(row)),
      button("Withdraw", () => withdraw(row)),
    ),
  );
}
