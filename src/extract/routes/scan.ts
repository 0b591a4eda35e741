import { uniqueBy } from '../../text/collections.js';
import type { FactStore } from '../fact-store.js';
import type { Language } from '../flow/language.js';
import { Program } from '../flow/program.js';
import { withoutTests } from '../flow/test-files.js';
import { FRAMEWORKS } from './frameworks/index.js';
import { builtInRoutes, SPRING_MARK } from './frameworks/spring.js';
import { Reader } from './parts.js';
import { placeRoutes } from './place.js';
import { findRegistered } from './registrations.js';
import type { RouteScan } from './types.js';

/** Text without which a file registers nothing, whatever it imports. */
const REGISTERS: Record<Language, RegExp> = {
  go: /\.\s*(?:GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|Mount|Route|Static\w*|Handle(?:Func)?)\(|(?:\.|^\t+)(?:Get|Post|Put|Patch|Delete|Head|Options|Any|File|Handler(?:Func)?)\(\s*(?:[\w.]+ ?\+ ?)?["`]\/|\.(?:Add|Match|Method)\([^\n]*"\/|[rR]outer\.(?:Get|Post|Put|Patch|Delete|Group)\(|go-chi\/chi|gorilla\/mux|labstack\/echo[^]*\.(?:Add|Match|Any|File)\(/m,
  javascript:
    /['"]@?(?:express|fastify)[-/'"]|(?:[rR]outer|[aA]pp|[sS]erver|fastify|instance|[rR]outes?)\s*\.(?:get|post|put|patch|delete|head|options|all|use|route|register)\s*[(<]|\.(?:get|post|put|patch|delete|all|use)\(\s*['"`]\/[^\n]*(?:\breq(?:uest)?\b|[hH]andler|[cC]ontroller)/,
  python:
    /^\s*@[\w.]+\.(?:get|post|put|patch|delete|head|options|trace|route|api_route|websocket)\(|\.(?:add_\w*(?:route|rule|resource|namespace)|include_router|register_blueprint|mount)\(|\.(?:get|post|put|patch|delete|route)\([^\n]*\)\(/m,
  jvm: SPRING_MARK,
};

/**
 * The routes that a set of files serves, with prefixes followed across them. Files of other languages, and tests
 * among other files, are passed over. `base` stands for a prefix that is set at run time at a router's root.
 */
export async function scanRoutes(store: FactStore, paths: readonly string[], base?: string): Promise<RouteScan> {
  const program = new Program(store, withoutTests(paths));
  const files = await program.load(program.paths, (text, language) => REGISTERS[language].test(text));
  const rules = { frameworks: FRAMEWORKS, read: new Reader(false) };
  const found = await findRegistered(program, files, rules, true);
  const { routes, unscannable } = placeRoutes(found.registered, { base });
  const builtIn = files.flatMap((file) => (file.language === 'jvm' ? builtInRoutes(file) : []));
  return {
    routes: [...routes, ...uniqueBy(builtIn, ({ path }) => path)],
    unscannable: [...unscannable, ...found.unscannable],
  };
}
