import { wordsOf } from '../../../text/case.js';
import type { Hole, Piece } from '../../flow/values.js';
import type { ClientCall } from './types.js';

export type Url = Pick<ClientCall, 'path' | 'hasUnknownBase' | 'hasUnknownEnd' | 'endsInSlash' | 'host' | 'ids'> & {
  /** It is written without a leading slash. */
  isRelative: boolean;
  /** The holes that stand for a base, a part of the path or its end, and not for one segment. */
  loose: Hole[];
  /** The hole that is the last segment. */
  last?: Hole;
};

export const API_ROOT = /^(\/(api|rest|v\d+))+$/;

const HOLE = '\0';

export function isIdentifier(name: string): boolean {
  return /^(id|uuid|uid|guid|pk|number|hash|token|login|username)$/.test(wordsOf(name).at(-1) ?? '');
}

export function isPathName(name: string): boolean {
  return /^(path|pathname|subpath|url|uri|endpoint|route|href|suffix|rest)$/.test(wordsOf(name).at(-1) ?? '');
}

export function isBaseName(name: string): boolean {
  return /base|prefix|root|^(api_?)?url$/i.test(name);
}

/** The path in a string with holes. Undefined when it has no literal segment, or is no URL of an HTTP server. */
export function readUrl(pieces: readonly Piece[]): Url | undefined {
  const holes = pieces.filter((piece) => piece.text === undefined);
  const whole = pieces
    .map((piece) => piece.text ?? HOLE)
    .join('')
    .trim()
    .replace(/[?#&][^]*/, '')
    // The rest of the scheme and the host are filled in.
    .replace(/^(ws|http)s?(?=\0)/, '');
  const [, origin = '', host] = /^((?:https?:|wss?:|\0+:?)?\/\/(?=[\w\0[])([^/]*))?/.exec(whole)!;
  // `${base}//path` is a doubled slash, not a host.
  const hasOrigin = origin !== '' && !/^\0*\/\/[\w-]+$/.test(origin);
  const rest = hasOrigin ? whole.slice(origin.length) : whole;
  const [, base = '', written = ''] = /^(\0+(?:\/+\0+(?=[^/]))?)?([^]*)$/.exec(rest)!;
  if (/[\s<>"'\\|^]|^[\w+-]+:|(^|\/)\.\.\//.test(written)) return undefined;

  // A wrapper puts no base before a whole address, though its test for one may not have been understood.
  if (/\whttps?:\/\//.test(written)) return undefined;

  let taken = countHoles(whole.slice(0, whole.length - written.length));
  const loose = holes.slice(0, taken);
  const parts = written.split('/').filter((part) => part !== '' && part !== '.');
  const ids: number[] = [];
  let last: Hole | undefined;
  let hasUnknownEnd = false;
  const segments = parts.map((part, index) => {
    const own = holes.slice(taken, (taken += countHoles(part)));
    if (index === parts.length - 1 && part.endsWith(HOLE) && !written.endsWith('/')) {
      last = own.at(-1);
      // A hole that is glued to a word is a query or the rest of the path; `page-${n}` and `v${n}` are not.
      const isGlued = /[\w\0]\0+$/.test(part) && part !== `v${HOLE}` && !isIdentifier(last!.name);
      hasUnknownEnd = isGlued || isPathName(last!.name);
      if (hasUnknownEnd) loose.push(last!);
      if (isGlued) part = part.replace(/(?<=.)\0+$/, '');
    }
    if (part === HOLE && isIdentifier(own[0]!.name)) ids.push(index);
    return part.replace(/\0+|\{[\w.-]*\}|^:\w+|^__[A-Z_]+__$|%[sdv](?![0-9a-f])/g, '{}');
  });
  if (!segments.some((segment) => /[\p{L}\p{N}]/u.test(segment))) return undefined;
  return {
    path: `/${segments.join('/')}`,
    hasUnknownBase: base !== '' || (hasOrigin && host!.endsWith(HOLE)),
    hasUnknownEnd,
    endsInSlash: hasUnknownEnd ? undefined : written.endsWith('/'),
    host: hasOrigin && /[^\0:]/.test(host!) ? host!.replaceAll(HOLE, '{}') : undefined,
    ids,
    isRelative: !hasOrigin && !rest.startsWith('/') && base === '',
    loose,
    last,
  };
}

function countHoles(text: string): number {
  return text.split(HOLE).length - 1;
}
