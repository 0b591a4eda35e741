// Paths that a server hands to a function that no framework knows, such as a library that makes a resource's routes.
import { FRAMEWORKS } from '../../extract/frameworks/index.js';
import { isRouterLibrary } from '../../extract/frameworks/router-library.js';
import type { RouteScan } from '../../extract/contracts/routes/types.js';
import { familyOf } from '../../extract/languages/index.js';
import { unique } from '../../text/collections.js';
import type { Survey } from '../survey/survey.js';

/** `crud.Resource[Note]("/notes")`, with the function's name and the path. An annotation is no such call. */
const CALL_WITH_PATH = /(?<![@\w])(\w+)(?:\[[\w.]+\]|<[\w.]+>)?\(\s*["'](\/[\w-][\w/-]*)["']/g;

const KNOWN = new Set(
  FRAMEWORKS.filter(isRouterLibrary).flatMap(({ family, creates, derives, registers }) =>
    Object.keys({ ...creates, ...derives, ...registers }).map((name) => `${family} ${name}`),
  ),
);

/** With its model as a type argument, a bare word is a resource's path too, in whichever file. */
const RESOURCE = /\.(?:Api|Resource|Crud|CRUD|Rest)\w*\[[\w.]+\]\(\s*"\/?([\w-][\w/-]*)"/g;

/** Of `files`, only those that hold routes are searched for any call with a path. */
export async function pathsHandedOver({ routes }: RouteScan, files: string[], survey: Survey): Promise<string[]> {
  const byFile = await survey.scan(unique(routes.map(({ file }) => file)), callsWithPaths);
  const resources = routes.length > 0 ? [...(await survey.scan(files, resourcesIn)).values()].flat() : [];
  return unique([
    ...[...byFile].flatMap(([file, calls]) =>
      calls.flatMap(([name, path]) => (KNOWN.has(`${familyOf(file)} ${name}`) ? [] : path)),
    ),
    ...resources,
  ]);
}

function resourcesIn(text: string): string[] {
  return [...text.matchAll(RESOURCE)].map(([, path]) => `/${path}`);
}

function callsWithPaths(text: string): [name: string, path: string][] {
  return [...text.matchAll(CALL_WITH_PATH)].map(([, name, path]) => [name!, path!]);
}
