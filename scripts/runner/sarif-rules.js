// What code scanning asks of a SARIF file beyond its schema.

/** Why GitHub would fail the upload, or lose or duplicate alerts. */
export function sarifFaults({ $schema, version, runs }) {
  return [
    ...unless($schema && version === '2.1.0', 'the schema or version is missing'),
    ...unless(runs.length >= 1 && runs.length <= 20, 'there must be 1 to 20 runs'),
    ...runs.flatMap(runFaults),
  ];
}

function runFaults({ tool, results, invocations = [], automationDetails }) {
  const fingerprints = results.map((result) => result.partialFingerprints?.primaryLocationLineHash);
  return [
    ...unless(tool.driver.name, 'the tool has no name'),
    ...unless(automationDetails?.id.includes('/'), 'the run has no category'),
    ...unless(results.length <= 25_000, 'there are over 25,000 results'),
    ...unless(!invocations.some((each) => !each.executionSuccessful), 'unsuccessful execution'),
    ...unless(new Set(fingerprints.filter(Boolean)).size === results.length, 'a fingerprint is missing or repeated'),
    ...tool.driver.rules.flatMap(ruleFaults),
    ...results.flatMap((result) => resultFaults(result, tool.driver.rules)),
  ];
}

function ruleFaults({ id, name = '', shortDescription, fullDescription, help, properties }) {
  const fits = (description) => description?.text && description.text.length <= 1024;
  return [
    ...unless(id && name.length <= 255 && help?.text, `${id} lacks an id or help`),
    ...unless(fits(shortDescription) && fits(fullDescription), `${id} lacks a description, or has a long one`),
    ...unless((properties?.tags ?? []).length <= 20, `${id} has over 20 tags`),
  ];
}

function resultFaults({ ruleId, ruleIndex, message, locations = [], relatedLocations = [], suppressions }, rules) {
  const linked = [...message.text.matchAll(/(?<!\\)\]\((\d+)\)/g)].map(([, id]) => Number(id));
  const related = relatedLocations.map(({ id }) => id);
  const dangling = linked.filter((id) => !related.includes(id));
  return [
    ...unless(rules[ruleIndex]?.id === ruleId, `${ruleId} is not the rule at its index`),
    ...unless(message.text, `a result of ${ruleId} has no message`),
    ...unless(locations.length > 0, `a result of ${ruleId} has no location`),
    ...unless(locations.length + related.length <= 1000, `a result of ${ruleId} has over 1,000 locations`),
    ...unless(dangling.length === 0, `a result of ${ruleId} links to a location that it lacks`),
    ...unless(!suppressions, 'a suppressed result would become an open alert'),
    ...[...locations, ...relatedLocations].flatMap(locationFaults),
  ];
}

function locationFaults({ physicalLocation: { artifactLocation, region } }) {
  const { uri } = artifactLocation;
  return [
    ...unless(/^(?!\/)(?:[\w.~!*'()/-]|%[0-9A-F]{2})+$/.test(uri), `${uri} is no relative, encoded URI`),
    ...unless(region?.startLine >= 1, `${uri} has no line`),
  ];
}

function unless(holds, fault) {
  return holds ? [] : [fault];
}
