// What no replacement can mend, so that the step has to be refused.

/** Why the draft `after` cannot follow `before`, if there is a reason. */
function objectionTo(after, before) {
  const named = (id) => before.label(id);
  const cycle =
    newCycle(after, before, places) ??
    newCycle(after, before, (link) => link.relation === "part-of");
  if (cycle) {
    const SHOWN = 6;
    const labels = cycle.map(named);
    if (labels.length > SHOWN) labels.splice(3, labels.length - SHOWN + 1, "…");
    return `That would make a cycle: ${labels.join(" → ")}. Reject or move one of those links first.`;
  }
  const link = relatedToAncestor(after);
  if (!link) return undefined;
  return (
    `“${named(link.source)}” cannot both occur with “${named(link.target)}” and stand above or ` +
    "below it. Withdraw one of those decisions first."
  );
}

/** A cycle through a link that is new. Other people's files may have had cycles all along. */
function newCycle(after, before, isWanted) {
  const now = after.upwards(isWanted);
  for (const link of after.links.values()) {
    const { key, source, target } = link;
    if (!isWanted(link) || !stands(link)) continue;
    const old = before.links.get(key);
    const wasThere = old && stands(old) && before.isLive(source) && before.isLive(target);
    if ((wasThere || link.inherited) && (link.status === old?.status || !link.status)) continue;
    if (!now.get(source)?.includes(target)) continue;
    const from = reachable(target, now);
    if (!from.has(source)) continue;
    const cycle = [source];
    while (cycle.at(-1) !== target) cycle.push(from.get(cycle.at(-1)));
    return [source, ...cycle.reverse()];
  }
  return undefined;
}

/** SKOS allows no `related` between a concept and its ancestor. */
function relatedToAncestor(draft) {
  const accepted = [...draft.links.values()].filter((link) => link.status === "accepted");
  const above = new Map();
  for (const link of accepted.filter(places)) appendTo(above, link.source, link.target);
  return accepted.find(
    ({ source, relation, target }) =>
      relation === "related" &&
      (reachable(source, above).has(target) || reachable(target, above).has(source)),
  );
}
