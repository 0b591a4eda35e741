// What a client listens for and sends on its channels, and what it reads from the messages that it gets.
import { uniqueBy } from '../../../text/collections.js';
import type { Expr } from '../../flow/facts.js';
import { Program } from '../../flow/program.js';
import { whenLoaded, type World } from '../../flow/world.js';
import type { ClientRules } from '../../frameworks/channels/channel.js';
import { CHANNELS } from '../../frameworks/channels/index.js';
import type { FactStore } from '../../project/fact-store.js';
import { withoutTests } from '../../project/test-files.js';
import { objectsOf, valuesOf } from '../../wire/compare.js';
import { DeclaredShapes } from '../../wire/declared.js';
import { asField } from '../../wire/merge.js';
import { NO_FIELDS, UNDECLARED, type Shape } from '../../wire/shape.js';
import { ITEM, type Sketch } from '../../wire/sketch-parts.js';
import { shapeOfSketch } from '../../wire/sketch-shape.js';
import { sketchOf } from '../../wire/sketch.js';
import { readAnswer } from '../payloads/reads.js';
import type { RequestPayloads, Use } from '../payloads/types.js';
import { ClientCode } from '../reads/client-code.js';
import { declaredFor } from '../reads/declared.js';
import { followReceived } from './received.js';
import { afterName, messageSites, payloadOf, type MessageSite } from './sites.js';
import { type ClientScan, type Tag } from './types.js';

/** The fields by which a sender says what sort of message this is. */
const SORT = /^(\w*[tT]ype|event|kind|op|operation|action|command|cmd)$/;

export async function clientEnds(store: FactStore, paths: readonly string[]): Promise<ClientScan> {
  const program = new Program(store, withoutTests(paths));
  const reader = new ClientReader(program, new DeclaredShapes(store, program.files));
  const scan: ClientScan = { ends: [], tags: [] };
  for (const { id, client, builtIn } of CHANNELS) {
    for (const message of await messageSites(program, client)) {
      const { does, at, spelledAt } = message;
      const name = message.name && (client.sentAs?.(message.name) ?? message.name);
      if (name && builtIn?.test(name)) continue;
      const payloads = await reader.payloadsOf(message);
      scan.ends.push({ channel: id, does, name, at, spelledAt, payloads });
      if (does === 'listens') scan.tags.push(...testedIn(payloads.reads));
    }
    scan.tags.push(...(await reader.unnamed(client)));
  }
  return { ...scan, tags: uniqueBy(scan.tags, (tag) => JSON.stringify(tag)) };
}

class ClientReader {
  private code?: Promise<ClientCode>;

  constructor(
    private readonly program: Program,
    private readonly shapes: DeclaredShapes,
  ) {}

  async payloadsOf(message: MessageSite): Promise<RequestPayloads> {
    const { rule, site, name } = message;
    const given = afterName(message);
    const nothing = { query: NO_FIELDS, sends: NO_FIELDS, declares: UNDECLARED, reads: [] };
    if (name === undefined) return nothing;
    if (rule.does === 'listens') return { ...nothing, ...(given && (await this.receivedBy(given, message))) };
    const sends = given ? await this.shapeOf((world) => payloadOf(world, message)) : NO_FIELDS;
    const last = site.call.args.at(-1)!.value;
    if (rule.takesCallback && last.kind === 'function')
      return { ...nothing, sends: last === given ? NO_FIELDS : sends, ...(await this.receivedBy(last, message)) };
    const answer = rule.isAnswered && (await readAnswer(await this.allCode(), this.shapes, site, { answer: [] }));
    return { ...nothing, sends, ...answer };
  }

  /** The tags of messages that have no name. */
  async unnamed({ mark, arrivals, departures }: ClientRules): Promise<Tag[]> {
    const paths = arrivals ? await this.program.search({ family: 'js', pattern: mark }) : [];
    const tags: Tag[] = [];
    for (const file of await this.program.load(paths)) {
      for (const arrival of arrivals!(file)) {
        const code = await this.allCode();
        tags.push(...testedIn(await whenLoaded(this.program, () => followReceived(code, arrival, { file }).uses())));
      }
      for (const expr of departures?.(file) ?? [])
        tags.push(...sentIn(await this.shapeOf((world) => sketchOf(world, expr, { file }))));
    }
    return tags;
  }

  private async receivedBy(
    listener: Expr,
    { rule, site }: MessageSite,
  ): Promise<Pick<RequestPayloads, 'declares' | 'reads'>> {
    const { call, scope } = site;
    const code = await this.allCode();
    const { reads, types } = await whenLoaded(this.program, () => {
      const findings = followReceived(code, { expr: listener, isListener: true }, scope, rule);
      return { reads: findings.uses(), types: findings.types };
    });
    // Where a library wraps the payload in an event, the call's type argument is the payload's.
    const type = rule.inside && call.typeArguments?.[0];
    const stated = type ? [{ type, scope, start: call.nameStart, steps: [], inside: [] }] : [];
    return { reads, declares: await declaredFor([...stated, ...types], this.shapes) };
  }

  private async shapeOf(sketched: (world: World) => Sketch): Promise<Shape> {
    const sketch = await whenLoaded(this.program, sketched);
    return asField(await shapeOfSketch(sketch, this.shapes, { direction: 'writes' })).shape;
  }

  private allCode(): Promise<ClientCode> {
    return (this.code ??= ClientCode.of(this.program, 'js'));
  }
}

function testedIn(reads: readonly Use[]): Tag[] {
  return reads.flatMap(({ steps, testedFor = [], at }) => {
    const field = steps.findLast((step) => step !== ITEM) ?? '';
    return testedFor.flatMap((value) =>
      typeof value === 'string' && value ? { does: 'listens', field, value, at } : [],
    );
  });
}

function sentIn(message: Shape): Tag[] {
  const fields = objectsOf(message).objects.flatMap((each) => each.fields.filter(({ name }) => SORT.test(name)));
  return fields.flatMap(({ name: field, shape, at, isWrittenOut }) =>
    ((isWrittenOut && valuesOf(shape)?.values) || []).map(({ value }): Tag => ({
      does: 'sends',
      field,
      value: String(value),
      at,
    })),
  );
}
