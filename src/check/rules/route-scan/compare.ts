import { Blocks } from '../../../map/blocks.js';
import type { Link, Router, SeamMap } from '../../../map/model.js';
import { groupBy, unique, uniqueBy } from '../../../text/collections.js';
import { where } from '../../../text/errors.js';
import { nearest } from '../../../text/nearest.js';
import { listed, quoted } from '../../../text/words.js';
import type { Complaint, Fact, Site } from '../../problem.js';
import { covers, explains, hasPath, normalPath, routesOf, routeText, serves } from './declared.js';
import type { Declared, Endpoint } from './declared.js';
import type { Registration } from './server.js';

/** A client's literal has no method. */
type Wanted = Pick<Endpoint, 'normal'> & Partial<Endpoint>;

/** The map's routes against the code's. All routers share one pool. */
export class RouteComparison {
  private readonly current: Declared[];
  private readonly gone: Declared[];

  constructor(
    private readonly map: SeamMap,
    private readonly routers: Router[],
    private readonly registrations: Registration[],
  ) {
    this.current = routesOf(map.links.filter(({ status }) => status === 'current'));
    this.gone = routesOf(map.links.filter(({ gone }) => gone));
  }

  unmapped(): Complaint[] {
    const someDeclared = searcher([...this.current, ...this.gone]);
    const uncovered = this.registrations.filter((each) => !someDeclared(each.normal, (route) => covers(route, each)));
    return [...groupBy(uncovered, routeText)].map(([member, same]) => {
      const sides = same.map(({ site }) => site);
      return {
        key: `route:unmapped:${member}`,
        kind: 'route-unmapped',
        message: `${member} is registered at ${places(sides)}, but no current link declares it.${this.hint(same[0])}`,
        sides,
        member,
      };
    });
  }

  unserved(): Complaint[] {
    const blocks = new Blocks(this.map.blocks);
    const someRegistered = searcher(this.registrations);
    const isMissing = (route: Declared): boolean =>
      route.method !== 'MOUNT' &&
      blocks.lineage(route.link.to).some((id) => blocks.get(id).route_server) &&
      !someRegistered(route.normal, (each) => serves(each, route));
    return [this.current, this.gone].flatMap((routes) =>
      [...groupBy(routes.filter(isMissing), routeText).values()].map((same) => this.notServed(same)),
    );
  }

  unexplained(literals: Fact[]): Complaint[] {
    const someCurrent = searcher(this.current);
    return [...groupBy(literals, ({ value }) => value)].flatMap(([member, sides]): Complaint[] => {
      const normal = normalPath(member);
      if (someCurrent(normal, (route) => explains(route, normal))) return [];
      const called = `${quoted(member)} is called at ${places(sides)}`;
      const gone = normal.endsWith('/') ? undefined : this.gone.find((route) => hasPath(route, normal));
      if (gone) {
        const { status, replaced_by } = gone.link.gone!;
        const instead = replaced_by ? ` Use link:${replaced_by}.` : '';
        const message = `${called}, but ${this.named(gone.link)} says that it is gone and answers ${status}.${instead}`;
        return [{ key: `route:gone-called:${member}`, kind: 'route-gone-called', message, sides, member }];
      }
      const served = this.registrations.find((each) => each.normal === normal);
      const unserved = this.routers.length > 0 ? `, nor is it registered in ${this.routerFiles()}` : '';
      const server = served ? `; ${where(served.site)} serves it` : unserved;
      const message = `${called}, but no current link declares it${server}.${this.hint({ normal })}`;
      return [{ key: `route:client-unexplained:${member}`, kind: 'route-client-unexplained', message, sides, member }];
    });
  }

  /** `same` is one route, as each link declares it. */
  private notServed(same: [Declared, ...Declared[]]): Complaint {
    const [route] = same;
    const member = routeText(route);
    const links = unique(same.map(({ link }) => link));
    const near = closest(route, this.registrations);
    const hint = near ? ` The nearest is ${routeText(near)} at ${where(near.site)}.` : '';
    const declared = `${member} is declared by ${listed(links.map((link) => this.named(link)))}`;
    const gone = route.link.gone ? ` as gone, to answer ${route.link.gone.status}` : '';
    const server = (near ?? this.registrations[0])?.site;
    const sides: Site[] = [
      ...(server ? [{ label: server.label, path: server.path, line: server.line }] : []),
      ...links.map(({ id }) => ({ label: 'map', ...this.map.places[`link:${id}`]!, value: member })),
    ];
    const what = gone ? 'gone-unserved' : 'unserved';
    const message = `${declared}${gone}, but is not registered in ${this.routerFiles() || 'any listed router'}.${hint}`;
    return { key: `route:${what}:${member}`, kind: `route-${what}`, message, sides, member };
  }

  private hint(wanted: Wanted): string {
    const near = closest(wanted, this.current);
    return near ? ` The nearest is ${routeText(near)} of ${this.named(near.link)}.` : '';
  }

  private routerFiles(): string {
    return listed(unique(this.routers.map(({ path }) => path)), 3);
  }

  private named({ id }: Link): string {
    return `link:${id} (${where(this.map.places[`link:${id}`]!)})`;
  }
}

/** Like `routes.some`, but it first tries those with the very path, which nearly always settles it. */
function searcher<Route extends Endpoint>(routes: Route[]): (path: string, test: (route: Route) => boolean) => boolean {
  const byPath = groupBy(routes, ({ normal }) => normal);
  return (path, test) => byPath.get(path)?.some(test) || routes.some(test);
}

function closest<Route extends Endpoint>({ method, normal }: Wanted, routes: Route[]): Route | undefined {
  const textOf = (route: Route): string => (method ? `${route.method} ${route.normal}` : route.normal);
  const [text] = nearest(method ? `${method} ${normal}` : normal, routes.map(textOf), 1);
  return routes.find((route) => textOf(route) === text);
}

function places(sites: Site[]): string {
  return listed(uniqueBy(sites, where).map(where), 3);
}
