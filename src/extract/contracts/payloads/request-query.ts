// The parameters that a request's URL holds.
import { calleeOf } from '../../flow/evaluate.js';
import { involves, unaliased, type Call } from '../../flow/facts.js';
import { storesNamed } from '../../flow/lookups.js';
import type { FlowFile } from '../../flow/program.js';
import { libraryName, type CallSite, type Hole, type Piece } from '../../flow/values.js';
import type { World } from '../../flow/world.js';
import { NOT_FOLLOWED, optionsOf, OTHER_FIELDS, eitherOf, type Layer } from '../../wire/sketch-parts.js';
import { placeAt, Sketcher } from '../../wire/sketch.js';
import { graphOf } from '../reads/graph.js';
import { readUrl } from '../calls/url.js';

const HOLE = '\0';

export function queryInUrl(world: World, url: readonly Piece[], site: CallSite): Layer[] {
  const whole = url.map(({ text }) => text ?? HOLE).join('');
  const start = whole.indexOf('?');
  const last = url.findLast(({ text }) => text !== '');
  const added = searchParamsOf(world, site);
  if (start < 0) return readUrl(url)?.hasUnknownEnd ? [spreadOf(world, last), ...added] : added;

  const pieceAt = (offset: number): Piece | undefined => url.find(({ text = HOLE }) => (offset -= text.length) < 0);
  const pairs = [
    ...whole
      .slice(start)
      .replace(/#[^]*/, '')
      .matchAll(/[^?&]+/g),
  ];
  const written = pairs.flatMap(({ 0: pair, index }): Layer[] => {
    const [name, value = ''] = pair.split('=') as [string, string?];
    const piece = pieceAt(start + index)!;
    if (name === HOLE && !pair.includes('=')) return [spreadOf(world, piece)];
    // A name that is picked apart from its `=` may be meant only for some of the paths that the call can have.
    const isPicked = pair.includes('=') && pieceAt(start + index + name.length) !== piece;
    if (name.includes(HOLE) || piece.text === undefined || isPicked) return [OTHER_FIELDS];
    const at = placeAt(piece.file ?? site.scope.file, piece.from?.start ?? site.call.nameStart);
    const shape = { kind: 'enum', values: [{ value, at }], closed: true } as const;
    const sets: Layer = {
      does: 'sets',
      name: name.replace(/(\[|%5B).*/i, ''),
      value: /[\0%+,]/.test(value) ? NOT_FOLLOWED : { kind: 'shape', shape: { ...shape, values: [...shape.values] } },
      at,
    };
    // What is glued to a value may be more parameters.
    return /.\0$/.test(value) ? [sets, OTHER_FIELDS] : [sets];
  });
  return [...written, ...added];
}

/** A hole that is a whole query: a `URLSearchParams`, or what a library makes of an object. */
function spreadOf(world: World, piece: Piece | undefined): Layer {
  const site = (piece as Hole | undefined)?.madeBy;
  if (!site || !/^URLSearchParams$|Params$|\.stringify$/.test(libraryName(calleeOf(world, site)) ?? ''))
    return OTHER_FIELDS;
  const { flow } = site.scope.file;
  const result = graphOf(flow).resultOf(site.call);
  // The variable that holds it knows what is appended later.
  const id = flow.slots.findIndex(({ value }) => value.kind === 'call' && flow.calls[value.id] === site.call);
  const sketch = new Sketcher(world).of(id < 0 ? result : { kind: 'slot', id }, site.scope);
  const options = optionsOf(sketch).map((each) => (each.kind === 'encoded' ? each.of : each));
  return { does: 'spreads', value: eitherOf(options) };
}

const TOUCHES_QUERY = /\.search(Params)?\b/;

/** `url.searchParams.set(…)` on what a request, or one of its wrappers, is given. */
function searchParamsOf(world: World, site: CallSite): Layer[] {
  const { call, scope } = site;
  const { file } = scope;
  const outer = scope.frame ? searchParamsOf(world, scope.frame.site) : [];
  if (!file.has(TOUCHES_QUERY)) return outer;
  const isSet = storesNamed(file.flow, 'search').some(({ target }) => isGiven(file, call, target));
  const layers = file
    .callsNamed('set')
    .concat(file.callsNamed('append'))
    .flatMap((each): Layer[] => {
      const params = each.callee.kind === 'member' ? unaliased(file.flow, each.callee.of) : undefined;
      if (params?.kind !== 'member' || !/^search(Params)?$/.test(params.name)) return [];
      if (!each.args[0] || !isGiven(file, call, params.of)) return [];
      const name = new Sketcher(world).text(each.args[0].value, scope);
      const at = placeAt(file, each.nameStart);
      return [
        name === undefined
          ? OTHER_FIELDS
          : { does: 'sets', name, value: NOT_FOLLOWED, at, isConditional: each.isConditional },
      ];
    });
  return [...outer, ...layers, ...(isSet ? [OTHER_FIELDS] : [])];
}

function isGiven({ flow }: FlowFile, { args }: Call, url: Call['callee']): boolean {
  const made = unaliased(flow, url);
  return (
    made.kind === 'call' &&
    args.some(({ value }) => involves(flow, value, (part) => part.kind === 'call' && part.id === made.id))
  );
}
