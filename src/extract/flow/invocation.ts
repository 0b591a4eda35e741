import { calleeOf, itemOf } from './evaluate.js';
import type { Argument } from './facts.js';
import { callsOnResult } from './lookups.js';
import { memberOf } from './members.js';
import { defaultOf } from './names.js';
import { argumentOf, positional } from './parameters.js';
import type { FlowFile } from './program.js';
import { libraryName, stringOf, type CallSite, type Value } from './values.js';
import type { World } from './world.js';

export const HTTP_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD', 'OPTIONS', 'CONNECT', 'TRACE'];

/** An argument, and the options in it that lead to a value. */
export interface Origin {
  index: number;
  names: string[];
  steps: string[];
}

/** What a call is given in one place, and how that is written. */
export class Given {
  constructor(
    readonly invocation: Invocation,
    readonly value: Value,
    readonly written: Argument | undefined,
    /** Where it was looked for. An option that seems absent may be assigned before the call. */
    readonly origins: Origin[] = [],
  ) {}

  get isAbsent(): boolean {
    return this.value.kind === 'absent';
  }

  get source(): string {
    return this.written ? this.invocation.file.source(this.written) : '';
  }

  /** A field of an options object. */
  option(name: string): Given {
    const { invocation, value, written } = this;
    const field =
      written?.value.kind === 'record' ? written.value.fields.find((each) => each.name === name) : undefined;
    const origins = this.origins.map((origin) => ({ ...origin, steps: [...origin.steps, name] }));
    return new Given(invocation, memberOf(invocation.world, value, name), field ?? written, origins);
  }

  /** Any one item if this is a list, else the value itself. */
  one(): Given {
    const { invocation, value, written } = this;
    if (value.kind !== 'list' || value.items.length === 0) return this;
    return new Given(invocation, itemOf(invocation.world, value, written), written).one();
  }

  or(other: () => Given): Given {
    if (!this.isAbsent) return this;
    const { invocation, value, written, origins } = other();
    return new Given(invocation, value, written, [...this.origins, ...origins]);
  }

  /** The HTTP method that this names: `"get"`, `http.MethodGet`, `RequestMethod.GET`. */
  method(): string | undefined {
    const written = stringOf(this.value) ?? libraryName(this.value)?.replace(/^.*\.(Method)?/, '');
    // A variable called `options` holds a call's options.
    if (written === undefined || /^(?!.*[mM]ethod)(.*\.)?options$/.test(libraryName(this.value) ?? ''))
      return undefined;
    if (HTTP_METHODS.includes(written.toUpperCase())) return written.toUpperCase();
    // Any other, such as `PROPFIND`, is told from a path by its capitals.
    return this.value.kind === 'text' && /^[A-Z-]+$/.test(written) ? written : undefined;
  }
}

/** A call as a framework or a client library reads it, in one world. */
export class Invocation {
  constructor(
    readonly world: World,
    readonly site: CallSite,
    /** The method that is called, where that is not written after a dot. */
    readonly name = site.call.name,
  ) {}

  get file(): FlowFile {
    return this.site.scope.file;
  }

  get line(): number {
    return this.file.lineAt(this.site.call.nameStart);
  }

  /** How many arguments are given by position. */
  get count(): number {
    return this.site.call.args.filter((arg) => !arg.name).length;
  }

  /** The source of what stands before the dot. */
  get receiverSource(): string {
    const { start, nameStart } = this.site.call;
    return this.file.source({ start, end: nameStart }).replace(/^(await|new) |\s*[?!]?\.$/g, '');
  }

  callee(): Value {
    return calleeOf(this.world, this.site);
  }

  /** The argument with one of these names, or at this position (-1 for none). */
  arg(index: number, ...names: string[]): Given {
    const { args } = this.site.call;
    const written =
      args.find((arg) => names.includes(arg.name!)) ??
      args.filter((arg) => !arg.name)[index] ??
      args.find((arg) => arg.name === '**' || arg.value.kind === 'spread');
    const value = defaultOf(this.world, argumentOf(this.world, this.site, index, ...names));
    return new Given(this, value, written, [{ index, names, steps: [] }]);
  }

  /** Any one of the arguments from a position on. */
  anyArg(from = 0): Given {
    const items = positional(this.world, this.site).slice(from);
    const { args } = this.site.call;
    const written = args[from] && { ...args[from], end: args.at(-1)!.end };
    return new Given(this, itemOf(this.world, { kind: 'list', items }, args), written);
  }

  /** The calls that this file makes on this one's result. */
  onResult(): Invocation[] {
    const { call, scope } = this.site;
    return callsOnResult(scope.file.flow, call).map((each) => new Invocation(this.world, { call: each, scope }));
  }

  /** The first call made on this one's result, the first on that one's, and so on. */
  chained(): Invocation[] {
    const [next] = this.onResult();
    return next ? [next, ...next.chained()] : [];
  }
}
