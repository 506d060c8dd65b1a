// A concept between its parents, on the left, and its children, on the right.

function diagramOf(id) {
  const [ROW_HEIGHT, MOST_ROWS] = [38, 8];
  const { draft } = journal;
  const parents = draft.parents.get(id) ?? [];
  const children = largestFirst(draft.children.get(id) ?? []);
  if (!parents.length && !children.length) return null;
  const rowsFor = (ids) => Math.min(ids.length, MOST_ROWS);
  const height = Math.max(rowsFor(parents), rowsFor(children), 1.5) * ROW_HEIGHT;
  const linkBetween = (source, target) =>
    draft.link({ source, relation: "is-a", target }) ??
    draft.link({ source, relation: "broader", target });

  function side(ids, name, isAbove) {
    if (!ids.length) return [h("p.end", {}, `no ${name}`), h("span")];
    const shown = ids.slice(0, ids.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS);
    const nodes = shown.map((other) => {
      const count = !isAbove && draft.descendantCount(other);
      return h(
        `a.node.${CONCEPTS[other].individual ? "individual" : ""}`,
        { href: addressOf(other), title: draft.label(other), "data-key": `node ${other}` },
        h("span.label", {}, draft.label(other)),
        count && h("span.count", {}, figure(count)),
      );
    });
    const tones = shown.map((other) => {
      const link = isAbove ? linkBetween(id, other) : linkBetween(other, id);
      return link.status ?? (isDoubtful(link) ? "doubtful" : "");
    });
    const left = ids.length - shown.length;
    if (left) nodes.push(h("span.node.rest", {}, `and ${figure(left)} more`));
    const curves = nodes.map((_, row) => {
      const y = height / 2 + (row - (nodes.length - 1) / 2) * ROW_HEIGHT;
      const [from, to] = isAbove ? [y, height / 2] : [height / 2, y];
      return h(`path.${tones[row] ?? ""}`, { d: `M0 ${from} C50 ${from} 50 ${to} 100 ${to}` });
    });
    const frame = { viewBox: `0 0 100 ${height}`, height, preserveAspectRatio: "none" };
    const items = nodes.map((node) => h("li", { style: `height: ${ROW_HEIGHT}px` }, node));
    return [
      h("ul", { "aria-label": name }, items),
      h("svg", { ...frame, "aria-hidden": true }, curves),
    ];
  }

  const diagram = h(
    "figure.diagram.card",
    { "aria-label": "Parents and children" },
    side(parents, "parents", true),
    h("span.node.centre", {}, h("span.label", {}, draft.label(id))),
    side(children, "children", false).reverse(),
  );
  if (diagram.querySelector(".doubtful")) diagram.append(h("figcaption", {}, "doubtful link"));
  return diagram;
}
