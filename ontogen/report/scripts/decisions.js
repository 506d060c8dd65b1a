// The rows of the decisions file, and how a new choice joins them without a contradiction.
// What counts as one must agree with ontogen/curation/consistency.py.
//
// A row is {action, concept, target, relation, names, note, earlier}. `concept` and `target` are
// ids, or null where there is no such concept, as after an earlier rejection. `names` holds the
// two cells as the file has them; for rename, label and define, the second is the text.

function newRow(action, concept, { target = null, relation = "is-a", text = "" } = {}) {
  const names = [CONCEPTS[concept].name, target === null ? text : CONCEPTS[target].name];
  return { action, concept, target, relation, names, note: "" };
}

const isVerdict = (row) => row.action === "accept" || row.action === "reject";
const isOnDefinition = (row) => row.action === "define" || row.relation === "definition";
const isOnConcept = (row) => isVerdict(row) && !row.names[1] && !isOnDefinition(row);
const rejectsConcept = (row) => row.action === "reject" && isOnConcept(row);
const needsConcepts = (row) =>
  ["accept", "add", "move", "merge"].includes(row.action) && !isOnDefinition(row);
const assertsLink = (row) => needsConcepts(row) && row.action !== "merge" && row.target !== null;
const statedBy = (row) => ({ source: row.concept, relation: row.relation, target: row.target });
const keyOf = (row) => linkKey(row.concept, row.relation, row.target);

/** A function from each concept to the one that it has become through the rows' merges. */
function survivorsOf(rows) {
  const into = new Map();
  const survivor = (id) => {
    while (into.has(id)) id = into.get(id);
    return id;
  };
  for (const { action, concept, target } of rows) {
    if (action !== "merge" || concept === null || target === null) continue;
    if (survivor(concept) !== survivor(target)) into.set(survivor(concept), survivor(target));
  }
  return survivor;
}

/** What a row answers, where only one answer can stand. */
function questionOf(row) {
  if (isOnDefinition(row)) return `definition ${row.concept}`;
  if (isOnConcept(row)) return `concept ${row.concept}`;
  if (row.action === "rename") return `label ${row.concept}`;
  if (row.action === "move") return `${row.relation} parent ${row.concept}`;
  if (isVerdict(row) && row.target !== null) return keyOf(row);
  return null;
}

/** Whether a row that states one link leaves no room for another. */
function excludes(row, { source, relation, target }) {
  const relations = new Set([row.relation, relation]);
  if (row.action === "move" && source === row.concept && target !== row.target) {
    return relations.size === 1 || [...relations].every(isHierarchical);
  }
  const ends = [source, target];
  if (!ends.includes(row.concept) || !ends.includes(row.target) || relations.size === 1)
    return false;
  const isBuiltIn = (name) => isHierarchical(name) || name === "part-of" || name === "related";
  return [...relations].every(isBuiltIn) && [...relations].some(isHierarchical);
}

/** Whether `row` cannot stand beside `other`. */
function rulesOut(row, other) {
  if (row.concept === null) return false;
  if (questionOf(row) !== null && questionOf(row) === questionOf(other)) return true;
  if (rejectsConcept(row)) {
    return needsConcepts(other) && (other.concept === row.concept || other.target === row.concept);
  }
  if (!assertsLink(row)) return false;
  if (other.action === "reject") return keyOf(row) === keyOf(other);
  return assertsLink(other) && excludes(row, statedBy(other));
}

const clash = (row, other) => rulesOut(row, other) || rulesOut(other, row);

/** What a displaced row still has to say, so that no more is undone than was asked. */
function remainderOf(row, choice, draft) {
  const alone = { ...row, target: null, relation: "is-a", names: [row.names[0], ""] };
  if (rejectsConcept(choice) && row.action === "merge") {
    // Without its merge, the concept that went into the rejected one would come back.
    return { ...alone, action: "reject", concept: row.earlier ? null : row.concept };
  }
  if (rejectsConcept(choice) && draft.survivor(row.concept) === choice.concept) return null;
  if (rejectsConcept(choice) && row.action === "move" && isHierarchical(row.relation)) {
    const [above] = draft.parents.get(choice.concept) ?? [];
    if (above === undefined) return null;
    return { ...row, target: above, names: [row.names[0], CONCEPTS[above].name] };
  }
  if (row.action === "add") return alone;
  // Other rows, and other people's files, may know the concept by that label.
  return row.action === "rename" && row.earlier ? { ...row, action: "label" } : null;
}

/** The rows that `choice` displaces from a draft, and those that it brings. */
function revise(draft, choice) {
  const survivor = survivorsOf([...draft.rows, choice]);
  const merged = (row) => ({
    ...row,
    concept: survivor(row.concept),
    target: survivor(row.target),
  });
  const standing = [merged(choice)];
  const ends = [standing[0].concept, standing[0].target].filter((id) => id !== null);
  const removed = new Set();
  for (const row of draft.rows.toReversed()) {
    const now = merged(row);
    if (!ends.includes(now.concept) && !ends.includes(now.target)) continue;
    const absorbed = choice.action === "merge" && draft.survivor(row.concept) === choice.concept;
    const displaced =
      (!["merge", "split"].includes(row.action) && now.concept === now.target) ||
      (absorbed && (row.action === "rename" || isOnDefinition(row))) ||
      standing.some((later) => clash(later, now));
    if (displaced) removed.add(row);
    else standing.push(now);
  }
  const staying = [...draft.rows.filter((row) => !removed.has(row)), choice].map(merged);
  const remainders = [...removed]
    .map((row) => remainderOf(row, choice, draft))
    .filter(
      (row) => row && !(assertsLink(row) && staying.some((other) => clash(merged(row), other))),
    )
    .map((row) => ({ ...row, earlier: false }));
  return { removed: [...removed], added: [...remainders, choice] };
}

/** A cell as ontogen/tables.py writes it: behind an apostrophe if it would be a formula. */
function csvCell(text) {
  const safe = /^'*(?:[\t\r]|[\s\x1c-\x1f\x85]*[=+\-@])/.test(text) ? `'${text}` : text;
  // A spreadsheet may be set to split at semicolons or tabs as well as at commas.
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** The decisions file. Its rows are sorted, so that its diff in git shows only what changed. */
function toCsv(rows) {
  const lines = rows.map(({ action, names, relation, note }) =>
    [action, ...names, relation === "is-a" ? "" : relation, note].map(csvCell).join(","),
  );
  const text = ["action,concept,target,relation,note", ...[...new Set(lines)].sort(), ""].join(
    "\n",
  );
  // Excel takes a file without the byte order mark for Windows-1252.
  return /[^\x00-\x7f]/.test(text) ? `\ufeff${text}` : text;
}
