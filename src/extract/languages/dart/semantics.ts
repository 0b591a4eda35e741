import { evaluate } from '../../flow/evaluate.js';
import { bound } from '../../flow/facts.js';
import { memberOf } from '../../flow/members.js';
import { exportOfFile, exportOfFiles } from '../../flow/names.js';
import { argumentOf } from '../../flow/parameters.js';
import type { FlowFile } from '../../flow/program.js';
import type { Semantics } from '../../flow/semantics.js';
import { escaped, resolveUrl } from '../../flow/strings.js';
import { libraryName, type Class, type Value } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import { OTHER_FIELDS } from '../../wire/sketch-parts.js';

/** Names of the core libraries, which are not worth a search through every import. */
const CORE = /^(Uri|URLSearchParams|Duration|DateTime|Future|Map|List|String|int|double|json(Encode|Decode)?|utf8)$/;

export const semantics: Semantics = {
  global: (world, name, file) =>
    CORE.test(name)
      ? undefined
      : (exportOfFile(world, name, file) ?? imported(world, name, file) ?? inherited(world, name, file)),
  declaredOutside: inExtension,
  call(world, callee, site) {
    if (/^Uri\.encode(Query)?Component$/.test(libraryName(callee) ?? '')) return escaped(argumentOf(world, site, 0));
    const isResolved = callee.kind === 'property' && callee.key === 'resolve' && callee.of.kind === 'text';
    return isResolved ? resolveUrl(callee.of, argumentOf(world, site, 0)) : undefined;
  },
  sketchOfCall(sketcher, callee, site) {
    const name = libraryName(callee) ?? '';
    if (/(^|\.)json(Encode|\.encode)$/.test(name)) return { kind: 'encoded', of: sketcher.argument(site, 0) };
    if (!/(^|\.)FormData\.fromMap$/.test(name)) return undefined;
    // More may be added through its `fields` and `files`.
    return {
      kind: 'object',
      isForm: true,
      layers: [{ does: 'spreads', value: sketcher.argument(site, 0) }, OTHER_FIELDS],
    };
  },
  declaresAllFields: true,
  mapsMoreThanLists: true,
};

/** A name from an import without a prefix, or from the library that the file is a part of. */
function imported(world: World, name: string, importer: FlowFile): Value | undefined {
  for (const from of importer.flow.visible ?? []) {
    const value = exportOfFiles(world, { kind: 'module', from, importer }, name);
    if (value) return value;
  }
  return undefined;
}

/** A name that no import gives means `this.name`, which a class of the file has from its base. */
function inherited(world: World, name: string, file: FlowFile): Value | undefined {
  for (const declared of /^_?[a-z]/.test(name) ? file.flow.classes : []) {
    if (declared.bases.length === 0) continue;
    const self: Value = { kind: 'instance', of: { kind: 'class', declared, scope: { file } } };
    const value = memberOf(world, self, name);
    if (value.kind !== 'property' || value.of !== self) return value;
  }
  return undefined;
}

function inExtension(world: World, type: Class, name: string): Value | undefined {
  for (const file of world.program.matching({ family: 'dart', pattern: /^extension\s/m })) {
    for (const { name: own, baseTypes: [base] = [], members } of file.flow.classes) {
      const found = base?.kind === 'named' && base.name === type.declared.name && bound(members, name);
      if (found && new RegExp(String.raw`^extension\s+${own}\b`, 'm').test(file.text))
        return evaluate(world, found, { file });
    }
  }
  return undefined;
}
