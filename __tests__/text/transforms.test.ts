import { expect, test } from '@jest/globals';
import { transform } from '../../src/text/transforms.js';

test.each([
  ['unescape-c', 'a\\\\b\\n\\"', 'a\\bn"'],
  ['lower', 'ÄB', 'äb'],
  ['upper', 'äb', 'ÄB'],
  ['strip', '\x1c\xa0a \ufeff\n', 'a \ufeff'],
  ['csv-words', '"b", \'a.1\' | c-d', 'b,a.1,c-d'],
  ['basename', 'a/b\\c//', 'c'],
  ['go-http-status', 'StatusTeapot', '418'],
  ['go-http-status', 'http.StatusOK', 'http.StatusOK'],
  ['go-http-status', 'constructor', 'constructor'],
  ['snake', 'userIDs', 'user_ids'],
  ['snake', 'HTTPServerURL', 'http_server_url'],
  ['snake', 'sha256Sum', 'sha256_sum'],
  ['snake', 'k8sName', 'k8s_name'],
  ['camel', 'TOTAL_CENTS', 'totalCents'],
  ['kebab', 'PullRequest', 'pull-request'],
  ['strip-prefix:SC_', 'SC_SC_A', 'SC_A'],
  ['strip-prefix:SC_', 'A', 'A'],
])('%s of %j', (name, value, expected) => expect(transform(value, [name])).toBe(expected));
