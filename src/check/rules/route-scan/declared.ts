// The routes that links declare, and the questions that the map format asks of them.
import type { Link } from '../../../map/model.js';
import { flatMatcher, withoutSlash } from '../../../tree/globs.js';

export interface Endpoint {
  method: string;
  /** As written, which is how keys carry it. */
  path: string;
  /** As compared. */
  normal: string;
}

export interface Declared extends Endpoint {
  link: Link;
}

const PARAMETER = /\{(?:[^{}]|\{[^{}]*\})*\}|<[^<>]*>|(?<=\/):\w+/g;

export function endpoint(method: string, path: string): Endpoint {
  return { method, path, normal: normalPath(path) };
}

/** Without the query, and with every parameter as `{}`. */
export function normalPath(path: string): string {
  return path.split('?')[0]!.replace(PARAMETER, '{}');
}

export function routeText({ method, path }: Endpoint): string {
  return `${method} ${path}`;
}

export function routesOf(links: Link[]): Declared[] {
  return links.flatMap((link) =>
    (link.identifiers?.route ?? []).map((route) => ({ ...endpoint(...(route.split(' ') as [string, string])), link })),
  );
}

export function hasPath({ normal }: Declared, path: string): boolean {
  return normal === path || (normal.includes('*') && flatMatcher(normal)(path));
}

export function covers(declared: Declared, { method, normal }: Endpoint): boolean {
  if (declared.method === method && hasPath(declared, normal)) return true;
  if (method !== 'MOUNT') return declared.method === 'ANY' && hasPath(declared, normal);
  const inside = `${withoutSlash(normal)}/`;
  return declared.normal.startsWith(inside) || hasPath(declared, inside);
}

export function serves({ method, normal }: Endpoint, declared: Declared): boolean {
  return (method === declared.method || method === 'ANY' || declared.method === 'ANY') && hasPath(declared, normal);
}

/** A literal that ends in `/` is the start of a URL, to which code adds the rest. */
export function explains(declared: Declared, literal: string): boolean {
  return hasPath(declared, literal) || (literal.endsWith('/') && declared.normal.startsWith(literal));
}
