// Finding concepts by any of their labels.

const searchIndexes = new WeakMap();

function searchIndex(draft) {
  if (!searchIndexes.has(draft)) {
    const entries = [];
    for (const id of CONCEPTS.keys()) {
      if (!draft.isLive(id)) continue;
      for (const label of draft.labels(id)) entries.push({ id, label, folded: fold(label) });
    }
    searchIndexes.set(draft, entries);
  }
  return searchIndexes.get(draft);
}

/** The {id, label} of each live concept that has every word of the query, the closest first. */
function search(draft, query) {
  const wanted = fold(query);
  const words = wanted.split(" ");
  const best = new Map();
  for (const { id, label, folded } of searchIndex(draft)) {
    if (!words.every((word) => folded.includes(word))) continue;
    const distance = [
      folded === wanted,
      ` ${folded} `.includes(` ${wanted} `),
      ` ${folded}`.includes(` ${wanted}`),
      true,
    ].indexOf(true);
    if (distance < (best.get(id)?.distance ?? Infinity)) best.set(id, { id, label, distance });
  }
  return [...best.values()].sort(
    (a, b) => a.distance - b.distance || a.label.length - b.label.length,
  );
}

/** The other concept that has this label, perhaps in the plural. A rejected one keeps its labels. */
function ownerOf(draft, label, except) {
  const stem = (text) =>
    fold(text)
      .replace(/(?<=\w\w)ies\b/g, "y")
      .replace(/(?<=\w{3})s\b/g, "");
  const wanted = stem(label);
  const has = (text) => stem(text) === wanted;
  const id = CONCEPTS.findIndex(
    ({ retired }, id) =>
      id !== except && !retired && draft.survivor(id) === id && draft.labels(id).some(has),
  );
  if (id >= 0) return { label: draft.label(id), isRejected: draft.rejected.has(id) };
  const row = draft.rows.find((row) => rejectsConcept(row) && has(row.names[0]));
  return row && { label: row.names[0], isRejected: true };
}

/** Tells a search result from its namesakes: the label that matched, or else its parent. */
function hintFor(draft, { id, label }) {
  if (label !== draft.label(id)) return `also “${label}”`;
  const [parent] = draft.parents.get(id) ?? [];
  return parent === undefined ? "" : `under ${draft.label(parent)}`;
}
