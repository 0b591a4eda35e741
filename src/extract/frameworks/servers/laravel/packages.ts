// What Laravel and its own packages serve with no handler in the application.
import { anyOf } from '../../../../text/regex/escape.js';
import type { FlowFile } from '../../../flow/program.js';
import type { BuiltInRoute } from '../../framework.js';

const SIGN_IN = 'GET /login,POST /login,POST /logout,GET /register,POST /register';

/** By the text that shows that a package is in use. What lies under a `MOUNT` is not known. */
const SERVED: [mark: RegExp, routes: string][] = [
  [/['"]auth:sanctum\b|\bstatefulApi\(|\bLaravel\\Sanctum\\Http\b/, 'GET /sanctum/csrf-cookie'],
  [/\bBroadcast::routes\(|^\s*channels:|->withBroadcasting\(/, 'ANY /broadcasting/auth'],
  [/\bPassport::/, 'MOUNT /oauth'],
  [/\bAuth::routes\(/, `${SIGN_IN},MOUNT /password,MOUNT /email`],
  [
    /\bFortify::/,
    `${SIGN_IN},POST /forgot-password,POST /reset-password,POST /two-factor-challenge,MOUNT /user,MOUNT /email`,
  ],
];

export const USES_PACKAGE = anyOf(
  SERVED.map(([mark]) => mark),
  'm',
);

export function builtInRoutes(file: FlowFile): BuiltInRoute[] {
  const health = file.callsNamed('withRouting')[0]?.args.find(({ name }) => name === 'health');
  const served = SERVED.map(([mark, list]) => ({ start: file.text.search(new RegExp(mark, 'm')), list }));
  if (health?.value.kind === 'text')
    served.push({ start: health.start, list: `GET ${health.value.text.replace(/^\/?/, '/')}` });
  return served
    .filter(({ start }) => start >= 0)
    .flatMap(({ start, list }) =>
      list.split(',').map((route) => {
        const [method = '', path = ''] = route.split(' ');
        return { method, path, file: file.path, line: file.lineAt(start) };
      }),
    );
}
