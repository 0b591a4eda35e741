// What pagination and filter backends add to a list: an envelope, and parameters of the query.
import type { Place } from '../../../../text/errors.js';
import { evaluate } from '../../../flow/evaluate.js';
import { fieldsOf } from '../../../flow/members.js';
import { stringOf, type Func, type Value } from '../../../flow/values.js';
import { Hierarchy, shortName } from '../../../languages/python/hierarchy.js';
import { stringsIn } from '../../../languages/python/tables.js';
import { ABSENT_SKETCH, eitherOf, NOT_FOLLOWED, scalarSketch, type Sketch } from '../../../wire/sketch-parts.js';
import type { Effect } from '../../handler-rules.js';
import { entryOf } from '../../router-library.js';
import { FieldCall, placeOf } from './models.js';
import type { Serialisers } from './serialisers.js';
import type { ViewSettings } from './settings.js';

const ANY_PARAMETER: Effect = { does: 'opens', part: 'query' };

/** For each class: the attributes that name its parameters, with their defaults. */
const PARAMETERS: Record<string, Record<string, string | undefined>> = {
  PageNumberPagination: { page_query_param: 'page', page_size_query_param: undefined },
  LimitOffsetPagination: { limit_query_param: 'limit', offset_query_param: 'offset' },
  CursorPagination: { cursor_query_param: 'cursor', page_size_query_param: undefined },
  SearchFilter: { search_param: 'search' },
  OrderingFilter: { ordering_param: 'ordering' },
  BaseFilterBackend: {},
  BasePagination: {},
};

export class Lists {
  constructor(
    private readonly settings: ViewSettings,
    private readonly serialisers: Serialisers,
    /** Where what the library itself reads and writes is shown. */
    private readonly at: Place,
  ) {}

  private get paginators(): Hierarchy[] {
    return this.settings.classes('pagination_class', 'DEFAULT_PAGINATION_CLASS');
  }

  /** What `list` answers for these items. */
  listed(items: Sketch): Sketch {
    const { paginators, settings } = this;
    const mayBeBare = (type: Hierarchy): boolean => {
      const size = type.attribute('page_size') ?? type.attribute('default_limit');
      return (
        !!type.method('paginate_queryset') ||
        !!type.method('get_page_size') ||
        (size ? size.expr.kind === 'absent' : settings.global('PAGE_SIZE').length === 0)
      );
    };
    if (paginators.length === 0) return items;
    const isSure = !paginators.some(mayBeBare) && !settings.view.method('paginate_queryset');
    return isSure ? this.paged(items) : eitherOf([this.paged(items), items]);
  }

  /** The envelope around a page. */
  paged(items: Sketch): Sketch {
    const { paginators } = this;
    const isOwn =
      this.settings.view.value('paginator').kind !== 'absent' || this.settings.view.method('get_paginated_response');
    return paginators.length === 0 || isOwn
      ? NOT_FOLLOWED
      : eitherOf(paginators.map((type) => this.envelope(type, items)));
  }

  pageParameters(): Effect[] {
    return this.paginators.flatMap((type) => this.parametersOf(type));
  }

  filterParameters(): Effect[] {
    return this.settings.classes('filter_backends', 'DEFAULT_FILTER_BACKENDS').flatMap((type) => {
      if (!type.derivesFrom(/^django_filters\..*DjangoFilterBackend$/)) return this.parametersOf(type);
      return [...this.filterSetParameters(), ...(type.methods().length > 0 ? [ANY_PARAMETER] : [])];
    });
  }

  private envelope(type: Hierarchy, items: Sketch): Sketch {
    const own = type.method('get_paginated_response');
    if (own) return this.ownEnvelope(own, items);
    const kind = kindOf(type);
    if (!kind || kind === 'BasePagination') return NOT_FOLLOWED;
    const link = eitherOf([scalarSketch('string'), ABSENT_SKETCH]);
    const fields = {
      ...(kind !== 'CursorPagination' && { count: scalarSketch('integer') }),
      next: link,
      previous: link,
      results: items,
    };
    const { at } = this;
    return {
      kind: 'object',
      at,
      layers: Object.entries(fields).map(([name, value]) => ({ does: 'sets', name, value, at })),
    };
  }

  private ownEnvelope({ fn, scope }: Func, items: Sketch): Sketch {
    const { flow } = scope.file;
    const sketcher = this.serialisers.sketcher((expr, where) =>
      expr.kind === 'param' && expr.index === 0 && where.file.flow.functions[expr.fn] === fn ? items : undefined,
    );
    const bodies = fn.returns.map((each) => {
      const call = each.kind === 'call' ? flow.calls[each.id] : undefined;
      return call?.name === 'Response' ? sketcher.argument({ call, scope }, 0, 'data') : NOT_FOLLOWED;
    });
    return bodies.length > 0 ? eitherOf(bodies) : NOT_FOLLOWED;
  }

  private parametersOf(type: Hierarchy): Effect[] {
    const named = Object.entries(entryOf(PARAMETERS, kindOf(type)) ?? {}).flatMap(([key, standard]): Effect[] => {
      const own = type.attribute(key);
      const [value] = own
        ? [type.value(key)]
        : /^(search|ordering)_/.test(key)
          ? this.settings.global(key.toUpperCase())
          : [];
      const name = value ? stringOf(value) : standard;
      return name ? [this.reads(name, own && placeOf(own))] : value && value.kind !== 'absent' ? [ANY_PARAMETER] : [];
    });
    const hooks = type.methods().map((func): Effect => ({ does: 'follows', func, hook: rootsByName(func) }));
    const isKnown = type.libraryBases.length === 0 || kindOf(type) !== undefined;
    return [...named, ...hooks, ...(isKnown ? [] : [ANY_PARAMETER])];
  }

  private filterSetParameters(): Effect[] {
    const { settings } = this;
    const named = settings.own('filterset_class') ?? settings.own('filter_class');
    if (!named || named.kind === 'absent')
      return this.generated(settings.own('filterset_fields') ?? settings.own('filter_fields'));
    const type = new Hierarchy(settings.world, named);
    const declared = type.attributes().flatMap((attribute): Effect[] => {
      const filter = FieldCall.of(settings.world, evaluate(settings.world, attribute.expr, attribute.scope));
      // The widget of a range adds a suffix for each end.
      const hasSuffixes = filter?.type.derivesFrom(/Range/) || filter?.has('widget');
      return filter ? [this.reads(attribute.name, placeOf(attribute)), ...(hasSuffixes ? [ANY_PARAMETER] : [])] : [];
    });
    const meta = new Hierarchy(settings.world, type.value('Meta'));
    const listing = meta.attribute('fields');
    const isDynamic = type.methods().some(({ fn }) => /^(constructor|get_\w+|filter_queryset)$/.test(fn.name));
    const isFixed =
      !isDynamic &&
      !meta.attribute('exclude') &&
      type.libraryBases.every((base) => /^django_filters\..*FilterSet$/.test(base));
    const isOpen = !isFixed || this.serialisers.looksAround(named);
    return [
      ...declared,
      ...this.generated(meta.value('fields'), listing && placeOf(listing)),
      ...(isOpen ? [ANY_PARAMETER] : []),
    ];
  }

  /** A list of fields, or a dict with the lookups of each. */
  private generated(fields: Value | undefined, at?: Place): Effect[] {
    if (!fields || fields.kind === 'absent') return [];
    const isListed = fields.kind === 'record' && fields.expr.fields.every(({ name }) => name);
    const names = isListed
      ? fieldsOf(this.settings.world, fields).flatMap(([key, lookups]) =>
          (stringsIn(lookups()) ?? [undefined]).map(
            (lookup) => lookup && `${stringOf(key())}__${lookup}`.replace(/__exact$/, ''),
          ),
        )
      : (stringsIn(fields) ?? [undefined]);
    return names.map((name) => (name ? this.reads(name, at) : ANY_PARAMETER));
  }

  private reads(name: string, at = this.at): Effect {
    return { does: 'reads', part: 'query', steps: [name], at };
  }
}

/** The class of REST framework that one is or derives from, if it has no other library's. */
function kindOf({ libraryBases: [base, ...others] }: Hierarchy): string | undefined {
  return base?.startsWith('rest_framework.') && others.length === 0 && entryOf(PARAMETERS, shortName(base))
    ? shortName(base)
    : undefined;
}

/** The library passes a hook the request and the view under these names. */
export function rootsByName({ fn }: Func): string[] {
  return fn.params.map(({ name }) => (/^(request|view)$/.test(name) ? name : ''));
}
