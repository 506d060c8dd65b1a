// The ontology as it was built; data.py describes it. A concept's id is its place in CONCEPTS.

const DATA = JSON.parse($("#data").textContent);
const CONCEPTS = DATA.concepts;

const isHierarchical = (relation) => relation === "is-a" || relation === "broader";
const isDoubtful = ({ confidence }) => confidence != null && confidence < DATA.doubtfulBelow;
const addressOf = (id) => `#${encodeURIComponent(CONCEPTS[id].address)}`;

/** Whether a statement is the extended file's to make, so that a build would not change it. */
function isFixed({ source, relation, target }) {
  return CONCEPTS[source].fixed && (relation !== "related" || CONCEPTS[target].fixed);
}

/** A link's identity. "Related" has no direction. */
function linkKey(source, relation, target) {
  const backwards = relation === "related" && target < source;
  return backwards ? `${target} ${relation} ${source}` : `${source} ${relation} ${target}`;
}

for (const link of DATA.links) link.key = linkKey(link.source, link.relation, link.target);

/** The words between a link's two ends. */
function verbOf({ source, relation }) {
  if (relation === "is-a")
    return CONCEPTS[source]?.individual ? "is an instance of" : "is a kind of";
  if (relation === "broader") return "is grouped under";
  if (relation === "part-of") return "is part of";
  return relation === "related" ? "occurs with" : relation;
}

/** Text as it is searched: no case, accents or hyphens. */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[\s_\p{Pd}]+/gu, " ")
    .trim();
}

/** Sizes are those of the build, so that rows do not change places during a review. */
const bySize = (a, b) => (CONCEPTS[b].descendants ?? 0) - (CONCEPTS[a].descendants ?? 0) || a - b;
const largestFirst = (ids) => ids.toSorted(bySize);

function appendTo(lists, key, value) {
  if (lists.has(key)) lists.get(key).push(value);
  else lists.set(key, [value]);
}

/** Every node one or more steps from `start`, each with the node that it was reached from. */
function reachable(start, neighbours, seen = new Map()) {
  const queue = [start];
  for (const node of queue) {
    for (const next of neighbours.get(node) ?? []) {
      if (seen.has(next)) continue;
      seen.set(next, node);
      queue.push(next);
    }
  }
  return seen;
}
