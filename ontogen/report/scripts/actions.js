// What a reviewer can do. Buttons and keys both come here.

/** A row in words. */
function describe(row) {
  const quoted = (id, name) => `“${id === null || row.earlier ? name : journal.draft.label(id)}”`;
  const [concept, target] = [quoted(row.concept, row.names[0]), quoted(row.target, row.names[1])];
  if (row.action === "define") return `${concept} as ${target}`;
  if (isOnDefinition(row)) return `the definition of ${concept}`;
  if (row.action === "rename") {
    return `“${row.earlier ? row.names[0] : CONCEPTS[row.concept].label}” to ${target}`;
  }
  if (!row.names[1]) return concept;
  const joints = {
    move: "under",
    add: "under",
    merge: "into",
    label: "also as",
    split: "apart from",
  };
  const verb = verbOf({ source: row.concept, relation: row.relation });
  return `${concept} ${joints[row.action] ?? verb} ${target}`;
}

/** Take a step and say so. If it cannot be taken, return the reason instead. */
function attempt(summary, change, detail = "") {
  return journal.take(summary, change) ?? announce(`${summary}.${detail}`);
}

function decide(choice) {
  if (isFixed(statedBy(choice))) return "That belongs to the extended file. Edit it there.";
  const change = revise(journal.draft, choice);
  const twin = change.removed.find((row) => toCsv([{ ...row, note: "" }]) === toCsv([choice]));
  if (twin) return announce("That is already decided.");
  const done = choice.action.replace(/^./, (letter) => letter.toUpperCase()).replace(/e?$/, "ed");
  const count = change.removed.length;
  const detail = count ? ` This replaces ${counted(count, "decision")}.` : "";
  return attempt(`${done}: ${describe(choice)}`, change, detail);
}

/** Show the reason for a refusal, if there is one. Returns whether all went well. */
function succeeded(refusal) {
  if (refusal) announce(refusal, "bad");
  return !refusal;
}

/** Accept or reject a link {source, relation, target}; a concept or a definition has no target. */
function judge(action, { source, relation = "is-a", target = null }) {
  return succeeded(decide(newRow(action, source, { target, relation })));
}

function withdraw(row) {
  if (row.action === "split") return succeeded(rejoin(row));
  return succeeded(attempt(`Withdrew: ${row.action} ${describe(row)}`, { removed: [row] }));
}

/** Without its split two concepts are one again, so the rows about them must agree as in a merge. */
function rejoin(split) {
  const { draft } = journal;
  const [whole, part] = [split.concept, split.target].map(draft.survivor);
  if (![whole, part].every((id) => id !== null && draft.isLive(id))) {
    return "One of the two concepts is gone. Remove this row in the decisions file itself.";
  }
  return decide(newRow("merge", part, { target: whole }));
}

function annotate(row) {
  askForText({
    title: "Add a note",
    help: `${row.action} ${describe(row)}`,
    field: "Note",
    value: row.note,
    mayBeEmpty: true,
    submit(note) {
      const stored = journal.draft.rows.find(({ serial }) => serial === row.serial);
      return attempt("Saved the note", { removed: [stored], added: [{ ...stored, note }] });
    },
  });
}

function rename(id) {
  const { draft } = journal;
  askForText({
    title: `Rename “${draft.label(id)}”`,
    help: "The IRI stays, and the old label becomes an alternative one.",
    field: "Preferred label",
    value: draft.label(id),
    submit(text) {
      if (text === draft.label(id)) return undefined;
      const owner = ownerOf(draft, text, id);
      if (!owner) return decide(newRow("rename", id, { text }));
      const remedy = owner.isRejected ? "withdraw its rejection and merge them" : "merge them";
      return `That label belongs to “${owner.label}”. If the two are one thing, ${remedy}.`;
    },
  });
}

function define(id) {
  askForText({
    title: `Define “${journal.draft.label(id)}”`,
    help: "Your definition takes the place of any that the corpus gives.",
    field: "Definition",
    value: journal.draft.definition(id)?.text ?? "",
    lines: 4,
    submit: (text) => decide(newRow("define", id, { text })),
  });
}

function move(id) {
  askForConcept({
    title: `Move “${journal.draft.label(id)}”`,
    help: "The concept that you choose becomes its only parent.",
    field: "New parent",
    allowed: (other) => other !== id && !CONCEPTS[other].individual,
    submit: (target) => decide(newRow("move", id, { target })),
  });
}

function merge(id) {
  askForConcept({
    title: `Merge “${journal.draft.label(id)}”`,
    help: "It joins the concept that you choose, with its labels and links.",
    field: "Merge into",
    allowed: (other) => other !== id,
    submit: (target) => decide(newRow("merge", id, { target })),
  });
}

function undo() {
  const step = journal.undo();
  announce(step ? `Undone: ${step.summary}.` : "There is nothing to undo.");
}

function redo() {
  const step = journal.redo();
  announce(step ? `${step.summary}.` : "There is nothing to redo.");
}
