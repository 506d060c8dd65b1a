// The pieces that both the concept page and the review queue are made of.

function conceptLink(id, role = "") {
  const attributes = { href: addressOf(id), "data-key": `concept ${id}` };
  return h(`a.${role}`, attributes, journal.draft.label(id));
}

/** A link as a sentence. Its ends have the colours that mark them in quotations. */
function statementOf(link) {
  const verb = h("span.verb", {}, verbOf(link));
  return [conceptLink(link.source, "source"), " ", verb, " ", conceptLink(link.target, "target")];
}

function confidenceOf(statement) {
  const { confidence } = statement;
  if (confidence == null) return null;
  return h(
    `span.confidence.${isDoubtful(statement) ? "doubtful" : ""}`,
    { title: "Confidence" },
    h("span.unseen", {}, "confidence "),
    h("span.meter", { style: `--share: ${Number(confidence)}` }),
    confidence.toFixed(2),
  );
}

function statusOf({ status }) {
  return status && badge(status, status === "accepted" ? "good" : "bad");
}

/** A sentence given as [text, role] parts, where a role says whose label the text is. */
function quotationOf(parts) {
  const marked = parts.map(([text, role]) => (role ? h(`mark.${role}`, {}, text) : text));
  return h("blockquote", {}, marked);
}

function evidenceOf({ rule, detail, place, quotation }) {
  const caption = [h("span.rule", {}, rule), detail && h("span", {}, detail)];
  return h(
    "figure.evidence",
    {},
    quotation && quotationOf(quotation),
    h("figcaption", {}, caption, place && h("cite", {}, place)),
  );
}

function definitionOf({ text, marked, evidence, given }) {
  const source = given ? { rule: "decision" } : evidence;
  const quotation = marked ?? [[text]];
  return source ? evidenceOf({ ...source, quotation }) : quotationOf(quotation);
}

/** Accept and Reject for one statement; `name` tells a screen reader which. */
function verdictButtons(statement, status, name) {
  if (isFixed(statement)) return null;
  const button = (action, text) =>
    h(
      `button.small.${action}`,
      {
        "aria-label": `${text}: ${name}`,
        "aria-pressed": status === `${action}ed`,
        "data-key": `${action} ${name}`,
        onclick: () => judge(action, statement),
      },
      text,
    );
  return h("span.buttons", {}, button("accept", "Accept"), button("reject", "Reject"));
}

function keyButton(text, key, onclick, tone = "") {
  return h(
    `button.${tone}`,
    { onclick, "aria-keyshortcuts": key, "data-key": text },
    text,
    h("kbd", { "aria-hidden": true }, key),
  );
}

function editButtons(id) {
  return [
    keyButton("Rename", "n", () => rename(id)),
    keyButton("Move", "m", () => move(id)),
    keyButton("Merge", "g", () => merge(id)),
    keyButton("Define", "d", () => define(id)),
    keyButton("Reject concept", "x", () => judge("reject", { source: id }), "reject"),
  ];
}
