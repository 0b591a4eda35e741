import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { sarifFaults } from '../../scripts/runner/sarif-rules.js';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ unicodeRegExp: false, strict: false })).compile(schema);

/** What the official schema and code scanning have against a SARIF log. */
export function faultsOf(sarif: object) {
  validate(sarif);
  return [...(validate.errors ?? []), ...sarifFaults(sarif)];
}
