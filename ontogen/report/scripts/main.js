// Addresses, keys and the bar at the top. "#/review" is a view, and "#Heart" is a concept.

const VIEWS = ["overview", "concepts", "review", "decisions"];
const ADDRESSES = new Map(CONCEPTS.map(({ address }, id) => [address, id]));
const TITLE = document.title;

const page = new ConceptPage();
const review = new Review();
const ledger = new Ledger();
const tree = new Tree((id, isVisit) => {
  if (isVisit && location.hash !== addressOf(id)) {
    location.hash = addressOf(id);
  } else {
    // Passing over a row with the arrow keys should not fill the browser's history.
    if (document.body.dataset.pane === "page") history.replaceState(null, "", addressOf(id));
    page.show(id);
  }
});

function decoded(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function route() {
  const address = location.hash.slice(1) || "/overview";
  const named = VIEWS.find((view) => address === `/${view}`);
  const view = named ?? "concepts";
  Object.assign(document.body.dataset, { view, pane: named ? "list" : "page" });
  for (const other of VIEWS) {
    $(`#${other}-view`).hidden = other !== view;
    $(`nav [href="#/${other}"]`).setAttribute("aria-current", other === view && "page");
  }
  document.title = TITLE;
  if (view === "concepts") {
    const addressed = ADDRESSES.get(decoded(address)) ?? ADDRESSES.get(address);
    const id = named ? (page.id ?? tree.firstConcept) : addressed;
    if (id === undefined) page.showMissing(named ? "" : decoded(address));
    else page.show(id);
    tree.reveal(id);
    if (addressed !== undefined) document.title = `${journal.draft.label(id)} · ${TITLE}`;
  }
  refresh();
  if (!document.activeElement.checkVisibility() || document.activeElement === document.body) {
    const stops = [...$(`#${view}-view`).querySelectorAll("[data-first-stop]"), $(`#${view}-view`)];
    stops.find((stop) => stop.checkVisibility()).focus({ preventScroll: true });
  }
}

function refresh() {
  const { view } = document.body.dataset;
  $("#undo").disabled = !journal.canUndo;
  $("#redo").disabled = !journal.canRedo;
  $("#decision-count").textContent = figure(journal.draft.written.length);
  $("#not-kept").hidden = journal.kept;
  if (view === "review") review.draw();
  if (view === "decisions") ledger.draw();
}

function undoAndReturn() {
  const before = journal.draft;
  undo();
  if (document.body.dataset.view === "review") review.returnTo(before);
}

function startSearch() {
  const isHidden = !$("#search").checkVisibility();
  if (isHidden) {
    history.pushState(null, "", "#/concepts");
    route();
  }
  $("#search").focus();
  $("#search").select();
}

/** What each key does in the view on show. */
function shortcuts() {
  const { view } = document.body.dataset;
  const keys = { u: undoAndReturn, U: redo, s: download, "/": startSearch };
  keys["?"] = () => $("#help").showModal();
  const id = { concepts: page.id, review: review.statement?.source }[view];
  if (id != null && journal.draft.isLive(id)) {
    Object.assign(keys, {
      n: () => rename(id),
      m: () => move(id),
      g: () => merge(id),
      d: () => define(id),
      a: () => judge("accept", { source: id }),
      x: () => judge("reject", { source: id }),
    });
  }
  if (view === "review") {
    Object.assign(keys, {
      a: () => review.judge("accept"),
      r: () => review.judge("reject"),
      j: () => review.step(1),
      k: () => review.step(-1),
    });
  }
  return keys;
}

function press(event) {
  if ($("dialog[open]") || event.target.matches("input, textarea") || event.altKey) return;
  let action;
  if (event.ctrlKey || event.metaKey) {
    if (event.key.toLowerCase() === "z") action = event.shiftKey ? redo : undoAndReturn;
  } else if ($("#letter-keys").checked) {
    action = shortcuts()[event.key];
  }
  if (!action) return;
  event.preventDefault();
  // A key that is held down must not judge a run of links unseen.
  if (!event.repeat || "jk".includes(event.key)) action();
}

journal.addEventListener("change", () => {
  if (document.body.dataset.view === "concepts") {
    tree.reveal(page.id);
    page.draw();
  }
  refresh();
});
journal.addEventListener("change", rememberUnsaved);
addEventListener("hashchange", route);
addEventListener("keydown", press);
addEventListener("beforeunload", (event) => {
  if (!journal.kept && journal.canUndo) event.preventDefault();
});
$("#undo").addEventListener("click", undoAndReturn);
$("#redo").addEventListener("click", redo);
$("#download").addEventListener("click", download);
$("#show-help").addEventListener("click", () => $("#help").showModal());
offerUnsaved();
route();
