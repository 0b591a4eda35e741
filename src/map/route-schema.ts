import * as z from 'zod';
import { ignoredPath, oneGroupRegex, path, regex, text } from './fields.js';
import { METHODS } from './model.js';

export const route = z
  .string()
  .regex(new RegExp(`^(?:${METHODS.join('|')}) /\\S*$`), `must be "METHOD /path", with one of ${METHODS.join(', ')}`);

const prefix = z.string().startsWith('/', 'must start with "/"');

const router = z
  .strictObject({
    path,
    scanner: z.enum([
      'go-chi',
      'regex',
      'express',
      'fastify',
      'fastapi',
      'flask',
      'gin',
      'echo',
      'net-http',
      'gorilla-mux',
      'spring',
    ]),
    prefix: prefix.optional(),
    note: z.string().optional(),
    pattern: regex((compiled) => compiled.indexOf('path') === undefined && 'needs a group named "path"').optional(),
    function_prefixes: z.record(text, prefix).optional(),
    receivers: z.record(text, z.union([z.literal(''), prefix, z.null()])).optional(),
  })
  .superRefine(({ scanner, pattern, function_prefixes, receivers }, issues) => {
    const report = (key: string, message: string): void => issues.addIssue({ code: 'custom', path: [key], message });
    if ((scanner === 'regex') !== Boolean(pattern)) report('pattern', 'goes with the "regex" scanner, which needs it');
    if (function_prefixes && scanner !== 'go-chi') report('function_prefixes', 'goes with the "go-chi" scanner only');
    if (receivers && ['regex', 'go-chi'].includes(scanner)) report('receivers', `does not go with "${scanner}"`);
  });

export const routeScan = z
  .strictObject({
    routers: z.array(router).optional(),
    router_search: z.array(path).optional(),
    ignore_routers: z.array(ignoredPath).optional(),
    client_globs: z.array(path).optional(),
    client_exclude: z.array(text).optional(),
    client_literal_regexes: z.array(oneGroupRegex).optional(),
  })
  .refine(
    (scan) => !scan.client_globs?.length || scan.client_literal_regexes?.length,
    '"client_globs" needs "client_literal_regexes"',
  );
