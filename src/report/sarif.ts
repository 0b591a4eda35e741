import type { Location, Log, Notification, Result as SarifResult } from 'sarif';
import type { Site } from '../check/problem.js';
import { build } from '../text/build.js';
import { sha256 } from '../text/digest.js';
import { where } from '../text/errors.js';
import { count, shorten } from '../text/words.js';
import type { Alert } from './alerts.js';
import { HOME, sarifRules } from './sarif-rules.js';

export interface SarifOptions {
  /** An upload replaces the earlier one of its category. */
  category: string;
  inRepository: (path: string) => string;
}

/** Code scanning keeps no more of one run. */
const MOST_RESULTS = 5000;
const MOST_RELATED = 10;
const MOST_LINKED = 3;
const MOST_CHARACTERS = 1500;

export function defaultCategory(inRepository: SarifOptions['inRepository']): string {
  const root = inRepository('.');
  return root === '.' ? 'crossweft' : `crossweft/${root}`;
}

/** SARIF 2.1.0 for a full run that has a verdict. Any other would close alerts that it never looked at. */
export function sarifOf(alerts: Alert[], { category, inRepository }: SarifOptions): Log {
  const rules = sarifRules(alerts);
  const ruleIds = rules.map(({ id }) => id);
  const { version } = build();
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Crossweft', version, semanticVersion: version, informationUri: HOME, rules } },
        // GitHub reads the category up to the last slash.
        automationDetails: { id: category.replace(/\/?$/, '/') },
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: leftOut(alerts) }],
        columnKind: 'utf16CodeUnits',
        results: alerts.slice(0, MOST_RESULTS).map((alert) => ({
          ruleId: alert.rule.id,
          ruleIndex: ruleIds.indexOf(alert.rule.id),
          ...resultOf(alert, inRepository),
        })),
      },
    ],
  };
}

function resultOf(alert: Alert, inRepository: SarifOptions['inRepository']): SarifResult {
  const others = alert.others.slice(0, MOST_RELATED).map((site) => ({ ...site, path: inRepository(site.path) }));
  const links = others.slice(0, MOST_LINKED).map((site, index) => `[${plain(where(site))}](${index + 1})`);
  const sentences = [
    plain(shorten(alert.message, MOST_CHARACTERS)),
    links.length > 0 && `Re-read ${links.join(', ')}.`,
    alert.command && `${links.length > 0 ? 'Then run' : 'Run'}: ${plain(alert.command)}`,
  ];
  return {
    level: alert.level,
    message: { text: sentences.filter(Boolean).join(' ') },
    locations: [locationOf({ ...alert.place, path: inRepository(alert.place.path) })],
    relatedLocations: others.map((site, index) => ({
      id: index + 1,
      ...locationOf(site),
      message: { text: plain(site.label ? `The ${site.label} side` : 'The other side') },
    })),
    // From the key, which holds no line number, so that an alert survives edits around it.
    partialFingerprints: { primaryLocationLineHash: `${sha256(alert.key).slice(0, 16)}:1` },
    properties: { key: shorten(alert.key, MOST_CHARACTERS) },
  };
}

function locationOf({ path, line = 1, column, endLine = line, endColumn }: Site): Location {
  // A pull request shows an alert only when all its lines are in the diff, so a region is one line.
  const columns = column && endLine === line ? { startColumn: column, endColumn } : {};
  return {
    physicalLocation: {
      artifactLocation: { uri: encodePath(path) },
      region: { startLine: line, endLine: line, ...columns },
    },
  };
}

export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/');
}

/** In a SARIF message, brackets make a link and braces a placeholder. */
function plain(text: string): string {
  return text.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&');
}

function leftOut(alerts: Alert[]): Notification[] {
  const note = sarifOverflow(alerts);
  return note ? [{ level: 'warning', message: { text: note } }] : [];
}

export function sarifOverflow(alerts: Alert[]): string | undefined {
  if (alerts.length <= MOST_RESULTS) return undefined;
  const rest = count(alerts.length - MOST_RESULTS, 'problem');
  return `Code scanning keeps ${MOST_RESULTS} results, so the SARIF leaves out ${rest}. The JSON report has them all.`;
}
