// The tree of concepts, and in its place the results of a search.
//
// A node is a concept's id, or a string for a group of parentless leaves. A concept with several
// parents appears under each, but is open under one at a time, so the rows never outnumber the links.

class Tree {
  #query = $("#search");
  /** For each open node, the node that it is open under. */
  #open = new Map();
  /** What lies below each node, with null for the top. */
  #below = new Map();
  #selected = {};
  #drawnFrom = null;

  constructor(onChoose) {
    this.onChoose = onChoose;
    this.list = new VirtualList($("#tree"), {
      rowHeight: 30,
      draw: (row) => this.#drawRow(row),
      onChoose: (row, event) => this.#choose(row, event),
    });
    this.list.element.addEventListener("keydown", (event) => this.#press(event));
    this.#query.addEventListener("input", () => {
      this.reveal(this.#selected.node);
      if (this.#isSearching) this.list.element.scrollTop = 0;
    });
    this.#query.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== "ArrowDown") return;
      event.preventDefault();
      this.list.element.focus();
      this.list.choose(0, event);
    });
  }

  get #isSearching() {
    return this.#query.value.trim() !== "";
  }

  get firstConcept() {
    this.#arrange();
    const [first] = this.#below.get(null);
    return typeof first === "string" ? this.#below.get(first)[0] : first;
  }

  /** Select a concept, and open it and the way down to it. */
  reveal(id) {
    this.#arrange();
    if (this.#selected.node !== id || this.#selected.parent === undefined) {
      const above = reachable(null, this.#below);
      if (this.#selected.node !== id && this.#below.has(id)) this.#open.set(id, above.get(id));
      this.#selected = { node: id, parent: above.get(id) };
      for (let node = above.get(id); node != null; node = above.get(node)) {
        this.#open.set(node, above.get(node));
      }
    }
    this.draw();
    this.list.scrollToCurrent();
  }

  draw() {
    this.#arrange();
    const rows = this.#isSearching ? this.#results() : this.#rows();
    const { node, parent } = this.#selected;
    const exact = rows.findIndex((row) => row.node === node && row.parent === parent);
    this.list.show(rows, exact < 0 ? rows.findIndex((row) => row.node === node) : exact);
    const found = rows.length ? `${counted(rows.length, "concept")} found` : "No concept found";
    $("#found").textContent = this.#isSearching ? found : "";
  }

  #arrange() {
    const { draft } = journal;
    if (this.#drawnFrom === draft) return;
    this.#drawnFrom = draft;
    this.#selected.parent = undefined;
    this.#below = new Map([...draft.children].map(([id, ids]) => [id, largestFirst(ids)]));
    const isLoose = (id) => draft.isLive(id) && !draft.parents.has(id) && !draft.children.has(id);
    const [groups, placed] = [[], new Map()];
    for (const [index, { concepts }] of DATA.groups.entries()) {
      const [group, members] = [String(index), concepts.filter(isLoose)];
      this.#below.set(group, members);
      if (members.length) groups.push(group);
      for (const id of members) placed.set(id, group);
    }
    const live = largestFirst([...CONCEPTS.keys()].filter((id) => draft.isLive(id)));
    const branches = [];
    // The second round finds the cycles of other people's files, which have no top.
    for (const id of [...live.filter((id) => !draft.parents.has(id)), ...live]) {
      if (placed.has(id)) continue;
      branches.push(id);
      reachable(id, this.#below, placed.set(id, null));
    }
    this.#below.set(null, [...branches, ...groups]);
  }

  #rows() {
    const rowsUnder = (parent, level) =>
      this.#below
        .get(parent)
        .map((node, index, { length }) => ({ node, parent, level, index, length }))
        .reverse();
    const [rows, stack, opened] = [[], rowsUnder(null, 1), new Set()];
    while (stack.length) {
      const row = stack.pop();
      rows.push(row);
      if (!this.#below.has(row.node)) continue;
      row.isOpen = this.#open.get(row.node) === row.parent && !opened.has(row.node);
      if (!row.isOpen) continue;
      opened.add(row.node);
      for (const child of rowsUnder(row.node, row.level + 1)) stack.push(child);
    }
    return rows;
  }

  #results() {
    const hits = search(journal.draft, this.#query.value);
    return hits.map((hit, index) => ({ node: hit.id, level: 1, index, length: hits.length, hit }));
  }

  #drawRow({ node, level, index, length, isOpen, hit }) {
    const DEEPEST_INDENT = 10;
    const draft = this.#drawnFrom;
    const isGroup = typeof node === "string";
    const label = isGroup ? DATA.groups[node].label : draft.label(node);
    const count = isGroup ? this.#below.get(node).length : draft.descendantCount(node);
    return h(
      `div.row.${isGroup ? "group" : CONCEPTS[node].individual ? "individual" : ""}`,
      {
        role: "treeitem",
        "aria-level": level,
        "aria-posinset": index + 1,
        "aria-setsize": length,
        "aria-expanded": isOpen,
        title: label,
        style: `--depth: ${Math.min(level - 1, DEEPEST_INDENT)}`,
      },
      !hit && h("span.twisty"),
      h("span.label", {}, label),
      hit && h("span.hint", {}, hintFor(draft, hit)),
      count > 0 && h("span.count", {}, figure(count)),
    );
  }

  #choose(row, event) {
    const isClick = event.type === "click";
    const isAgain = this.#selected.node === row.node;
    const onlyFolds = typeof row.node === "string" || event.target.matches(".twisty");
    this.#selected = { node: row.node, parent: row.parent };
    if (isClick) this.#setOpen(row, onlyFolds || isAgain ? !row.isOpen : true);
    if (typeof row.node !== "string") {
      this.onChoose(row.node, (isClick && !onlyFolds) || event.key === "Enter");
    }
  }

  #setOpen({ node, parent, isOpen }, wanted) {
    if (isOpen === undefined) return;
    if (wanted) this.#open.set(node, parent);
    else this.#open.delete(node);
    this.draw();
  }

  #press(event) {
    const { row, rows, current } = this.list;
    if (!row || event.altKey || event.metaKey) return;
    if (event.key === "ArrowRight") {
      if (row.isOpen) this.list.choose(current + 1, event);
      else this.#setOpen(row, true);
    } else if (event.key === "ArrowLeft") {
      const above = rows.findLastIndex(({ level }, index) => index < current && level < row.level);
      if (row.isOpen) this.#setOpen(row, false);
      else if (above >= 0) this.list.choose(above, event);
    } else if (event.key === "Enter" || event.key === " ") {
      this.#setOpen(row, !row.isOpen);
      this.#choose(row, event);
    } else return;
    event.preventDefault();
  }
}
