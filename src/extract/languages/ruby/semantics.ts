import { unaliased } from '../../flow/facts.js';
import { byNamespace } from '../../flow/namespaces.js';
import type { Semantics } from '../../flow/semantics.js';
import type { CallSite, Value } from '../../flow/values.js';
import { qualified } from '../../syntax/nodes.js';
import type { ScalarType } from '../../wire/shape.js';
import { NOT_FOLLOWED, optionsOf, scalarSketch, type Sketch } from '../../wire/sketch-parts.js';
import type { Sketcher } from '../../wire/sketch.js';
import { sketchOfSerialising } from './serialisers.js';

const namespaces = byNamespace({
  declares: (name) => new RegExp(`\\b(?:class|module)\\s+[\\w:]*\\b${name}\\b(?!::)|^\\s*${name}\\s*=`, 'm'),
});

export const semantics: Semantics = {
  /** A constant, which is looked for in each of the classes around its use and then at the top. */
  exported(world, module, name) {
    const path = name.split('.');
    const last = path.pop()!;
    let value: Value | undefined;
    for (const around of [...module.from.split(' '), ''])
      value ??= namespaces.exported(world, { ...module, from: qualified(around, ...path) }, last);
    return value ?? { kind: 'library', from: '', path: [...path, last], name: last };
  },
  call: (_, callee) => (callee.kind === 'property' && /^(to_s|to_sym|dup)$/.test(callee.key) ? callee.of : undefined),
  sketchOfCall,
};

const SCALARS: [RegExp, ScalarType][] = [
  [/^(to_s|iso8601|strftime|join|upcase|downcase|strip|humanize|titleize)$/, 'string'],
  [/^to_i$/, 'integer'],
  [/^to_f$/, 'number'],
  [/^(present|blank|nil|empty|any|all|none|include|exists|key|zero|positive|negative)\?$/, 'boolean'],
];

function sketchOfCall(sketcher: Sketcher, callee: Value, { call, scope }: CallSite): Sketch | undefined {
  if (callee.kind === 'function') return undefined;
  const serialised = sketchOfSerialising(sketcher, callee, { call, scope });
  if (serialised) return serialised;
  if (call.callee.kind !== 'member' || callee.kind === 'class') return NOT_FOLLOWED;
  const { of } = call.callee;
  const scalar = SCALARS.find(([names]) => names.test(call.name));
  if (scalar) return scalarSketch(scalar[1]);
  if (/^(as_json|to_json|dup|stringify_keys|symbolize_keys)$/.test(call.name) && call.args.length === 0)
    return sketcher.of(of, scope);
  if (call.name === 'merge') {
    const hash = sketcher.of(of, scope);
    // Relations merge too.
    if (!optionsOf(hash).every(({ kind }) => kind === 'object')) return NOT_FOLLOWED;
    return { kind: 'object', layers: [{ does: 'spreads', value: hash }, ...sketcher.object(call.args, scope).layers] };
  }
  const block =
    /^(map|collect|filter_map)$/.test(call.name) && call.args[0] && unaliased(scope.file.flow, call.args[0].value);
  if (!block || block.kind !== 'function') return NOT_FOLLOWED;
  return { kind: 'list', items: scope.file.flow.functions[block.id]!.returns.map((item) => sketcher.of(item, scope)) };
}
