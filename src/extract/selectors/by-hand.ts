// Types that hand-written code serialises, whose declared fields say nothing of the wire.
import { quoted } from '../../text/words.js';
import type { Struct, TypeExpr } from '../languages/facts.js';
import { lastPart, Unresolved, type Origin, type Typed } from './origin.js';

/** Why the fields of a struct may not be those on the wire. A guard that states its `tag` asks for the declared ones. */
export async function writtenByHand(struct: Struct, site: Origin): Promise<Unresolved | undefined> {
  const { tag, usage } = site.resolution;
  if (tag !== undefined && !(usage && tag === 'json')) return undefined;
  const stated = usage?.direction === 'reads' ? struct.readBy : struct.writtenBy;
  const code =
    stated ?? (await methodBeside(struct, site))?.described ?? (usage && (await converterApart(struct, site)));
  if (!code) return undefined;
  const cause = `${quoted(site.scope)} is serialised by ${code}, so the wire may have other fields than it declares`;
  const advice = 'set "tag": "json" to compare the declared ones, or use "regex"';
  return new Unresolved(`${cause}; ${advice}`, site, { byHand: true });
}

async function converterApart(struct: Struct, { source, resolution, trail }: Origin): Promise<string | undefined> {
  const declaration = trail.at(-1);
  const search = declaration?.type === struct && source.language.converterOf?.(lastPart(declaration.name));
  const [path] = search ? await resolution.sources.files.ask(['search', search]) : [];
  return path && `a converter in ${path}`;
}

/** Why the numbers of a type's constants may not be what travels. */
export async function numbersByHand({ type, site }: Typed): Promise<Unresolved | undefined> {
  const method = await methodBeside(type, site);
  if (!method) return undefined;
  const cause = `${quoted(site.scope)} is serialised by ${method.described}, so the wire may have other values than its numbers`;
  return new Unresolved(`${cause}; set "take" to "names" or "entries", or use "regex"`, site);
}

/** The method by which the type that is declared at `site` serialises itself, in any file of its folder. */
export async function methodBeside(
  type: TypeExpr,
  { source, resolution, trail }: Origin,
): Promise<{ described: string; givesText?: true } | undefined> {
  const own = source.language.ownSerialisers;
  const declaration = trail.at(-1);
  if (!own || declaration?.type !== type) return undefined;
  for (const { name, givesText } of own.methods[resolution.usage?.direction ?? 'writes']) {
    const texts = await resolution.sources.textsBeside(source.path, name);
    const [path] = texts.find(([, text]) => own.isDeclared(text, declaration.name, name)) ?? [];
    if (!path) continue;
    resolution.used.add(path);
    return { described: `its ${name} method${path === source.path ? '' : ` in ${path}`}`, givesText };
  }
  return undefined;
}
