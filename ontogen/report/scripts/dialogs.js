// The two questions that the page asks: a text, and a concept.

/** Open a form. `submit` returns the reason why the answer will not do, or nothing. */
function ask({ title, help, field, control, extra, submit }) {
  const dialog = $("#question");
  const problem = h("p.problem", { role: "alert" });
  const onsubmit = (event) => {
    event.preventDefault();
    problem.textContent = submit() ?? "";
    if (!problem.textContent) dialog.close();
  };
  const buttons = h(
    "div.buttons",
    {},
    h("button", { type: "button", onclick: () => dialog.close() }, "Cancel"),
    h("button.primary", {}, "Save"),
  );
  const heading = [h("h2", { id: "question/title" }, title), h("p.muted", {}, help)];
  const label = h("label", {}, field, control);
  fill(dialog, h("form", { onsubmit }, heading, label, extra, problem, buttons));
  // The button that opened the dialog has been redrawn by the time that it closes.
  const opener = document.activeElement.dataset.key;
  dialog.onclose = () => {
    if (opener && !dialog.open) $(`[data-key="${CSS.escape(opener)}"]`)?.focus();
  };
  dialog.showModal();
  control.select();
}

function askForText({ value, lines, mayBeEmpty, submit, ...wording }) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    control.form.requestSubmit();
  };
  const control = h(lines ? "textarea" : "input", { rows: lines, autocomplete: "off", onkeydown });
  control.value = value;
  const check = () => {
    const text = control.value.replace(/[\s\p{Cc}]+/gu, " ").trim();
    return text || mayBeEmpty ? submit(text) : "Type something, or cancel.";
  };
  ask({ ...wording, control, submit: check });
}

function askForConcept({ allowed, submit, ...wording }) {
  const SUGGESTIONS = 8;
  const { draft } = journal;
  let [hits, current] = [[], 0];
  const options = h("div.options", { id: "options/", role: "listbox", "aria-label": "Matches" });
  const option = (hit, index) => {
    const onclick = () => {
      current = index;
      control.form.requestSubmit();
    };
    return h(
      "div.option",
      { id: `options/${index}`, role: "option", "aria-selected": index === current, onclick },
      h("span.label", {}, draft.label(hit.id)),
      h("span.hint", {}, hintFor(draft, hit)),
    );
  };
  const paint = () => {
    fill(options, hits.map(option));
    control.setAttribute("aria-expanded", hits.length > 0);
    control.setAttribute("aria-activedescendant", hits.length ? `options/${current}` : "");
  };
  const oninput = () => {
    const found = control.value.trim() ? search(draft, control.value) : [];
    [hits, current] = [found.filter(({ id }) => allowed(id)).slice(0, SUGGESTIONS), 0];
    paint();
  };
  const onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !hits.length) return;
    event.preventDefault();
    current = (current + step + hits.length) % hits.length;
    paint();
  };
  const control = h("input", {
    role: "combobox",
    "aria-controls": "options/",
    autocomplete: "off",
    placeholder: "Type a label",
    oninput,
    onkeydown,
  });
  paint();
  const check = () => (hits.length ? submit(hits[current].id) : "No other concept has that label.");
  ask({ ...wording, control, extra: options, submit: check });
}
