// The reviewer's steps: they can be undone, and the browser keeps them across a reload.
//
// A step is {summary, removed, added}: the serial numbers of the rows that it took out, and the
// rows that it put in.

class Journal extends EventTarget {
  // Ids mean something in one report only, so each report has its own entry.
  #key = `ontogen report ${DATA.fingerprint}`;
  #steps = [];
  #undone = [];
  /** False once the browser has refused to store the steps. */
  kept = true;

  constructor() {
    super();
    this.#load();
    addEventListener("storage", (event) => event.key === this.#key && this.#load());
  }

  get canUndo() {
    return this.#steps.length > 0;
  }

  get canRedo() {
    return this.#undone.length > 0;
  }

  /** Take a step. Where it cannot be taken, return the reason and change nothing. */
  take(summary, { removed = [], added = [] }) {
    const step = { summary, removed: removed.map((row) => row.serial), added };
    const next = new Draft(rowsAfter([...this.#steps, step]));
    const objection = objectionTo(next, this.draft);
    if (objection) return objection;
    this.#steps.push(step);
    this.#undone = [];
    this.#save(next);
    return undefined;
  }

  undo() {
    return this.#shift(this.#steps, this.#undone);
  }

  redo() {
    return this.#shift(this.#undone, this.#steps);
  }

  #shift(from, to) {
    const step = from.pop();
    if (step) {
      to.push(step);
      this.#save(new Draft(rowsAfter(this.#steps)));
    }
    return step;
  }

  #load() {
    try {
      this.#steps = JSON.parse(localStorage.getItem(this.#key)) ?? [];
    } catch {
      this.kept = false;
    }
    this.#undone = [];
    this.#publish(new Draft(rowsAfter(this.#steps)));
  }

  #save(draft) {
    try {
      localStorage.setItem(this.#key, JSON.stringify(this.#steps));
      this.kept = true;
    } catch {
      this.kept = false;
    }
    this.#publish(draft);
  }

  #publish(draft) {
    this.draft = draft;
    this.dispatchEvent(new Event("change"));
  }
}

/** The earlier decisions with the steps played over them, oldest first. */
function rowsAfter(steps) {
  const rows = new Map();
  let serial = 0;
  for (const { removed, added } of [{ removed: [], added: DATA.decisions }, ...steps]) {
    for (const gone of removed) rows.delete(gone);
    for (const row of added) rows.set(++serial, { ...row, serial });
  }
  return [...rows.values()];
}

const journal = new Journal();
