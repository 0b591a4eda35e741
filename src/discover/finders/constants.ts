// Named constants that hold one value in several components.
import { posix } from 'node:path';
import { wordsOf } from '../../text/case.js';
import { groupBy, unique, uniqueBy } from '../../text/collections.js';
import { quoted } from '../../text/words.js';
import { CONFIDENT, type Candidate, type Finder } from '../seam.js';
import { areApart, idFrom, mayOwn } from '../survey/components.js';
import { listingsOf } from '../survey/listings.js';
import type { Survey } from '../survey/survey.js';
import { lookalikes } from './lookalikes.js';
import { followValue, partiesNow, valueParty, valueSeam, type ValueParty } from './values.js';
import { isReleaseVersion } from './versions.js';

interface Constant extends ValueParty {
  words: string[];
}

/** A value that so many constants have says nothing, so among them only namesakes are compared. */
const MOST_HOLDERS = 40;

/** Values that two programs pick by chance: small and round numbers, and plain words. */
const COMMON_VALUE =
  /^(-?\d{1,2}|[1-9]0*|[1-36]?[05]0+|128|25[56]|512|1024|2048|4096|8192|65536|1048576|86400(000)?|0\.\d|[A-Za-z]*|.{0,3})$/;

/** Both sides take these from a standard, not from each other. */
const STANDARD_VALUE =
  /^(true|false|null|(application|text|image|audio|video)\/[\w.+-]+|content-type|authorization|utf-?8|localhost|127\.0\.0\.1|0\.0\.0\.0|\W*|\p{Cc}\[[\d;?]*[a-z])$/iu;
const STANDARD_NAME =
  /(^|_)(seconds?|minutes?|hours?|days?|ms|millis\w*|bytes?)_(per|in)_|^(one_)?(second|minute|hour|day|week|[kmg]i?b)(_|$)/;

/** Words of a tuning knob, which each program turns for itself. */
const KNOB =
  /^(timeout|interval|delay|retry|retries|attempts|backoff|buffer|chunk|batch|cache|ttl|poll|debounce|page|concurrency|workers)$/;

/** Words of a value that both ends of a connection must share. */
const CONTRACT = /^(version|protocol|magic|schema|header|cookie)$/;

export const constants: Finder = {
  isOfDeclarations: true,

  async find(survey) {
    const listed = new Set(
      (await lookalikes.find(survey))
        .filter(({ kind, confidence }) => kind === 'members' && confidence >= CONFIDENT)
        .flatMap(({ parties }) => parties.flatMap(({ members }) => members.map(({ path, line }) => `${path}:${line}`))),
    );
    const all = (await constantsOf(survey)).filter(({ path, line, value, words, symbol }) => {
      const isStandard = STANDARD_VALUE.test(value) || STANDARD_NAME.test(words.join('_'));
      return !isStandard && !listed.has(`${path}:${line}`) && !isReleaseVersion(symbol, value);
    });
    const agreeing = [...groupBy(all, ({ value }) => value).values()].flatMap(withOneValue);
    const paired = new Set<unknown>(agreeing.flatMap(({ parties }) => parties));
    const namesakes = [...groupBy(all, ({ words }) => words.join('_')).values()];
    return [...agreeing, ...namesakes.filter((group) => !group.some((each) => paired.has(each))).flatMap(withOneName)];
  },

  follow: async (before, { base, head }) => followValue(before, await constantsOf(base), await constantsOf(head)),

  remains: async ({ parties }, { base, head }) =>
    partiesNow(parties.slice(1), await constantsOf(base), await constantsOf(head))[0],
};

function constantsOf(survey: Survey): Promise<Constant[]> {
  return survey.once(constantsOf, async () =>
    (await listingsOf(survey)).flatMap(({ component, listings }) =>
      listings.flatMap(({ selector, symbol, items, context, local }) => {
        // With a definition for each platform or build, there is no one value to compare.
        if (selector.kind !== 'const' || local || items.some(({ value }) => value !== items[0]!.value)) return [];
        const point = { const: symbol, ...(context.length > 0 && { context }) };
        return [{ ...valueParty(items[0]!, symbol, component, point), words: wordsOf(symbol.split('.').at(-1)!) }];
      }),
    ),
  );
}

function withOneValue(holders: Constant[]): Candidate[] {
  if (holders.length < 2) return [];
  const groups =
    holders.length > MOST_HOLDERS ? groupBy(holders, ({ words }) => words.slice(-2).join()).values() : [holders];
  return [...groups].flatMap((group) => {
    const links = group
      .flatMap((owner) => group.map((consumer) => ({ owner, consumer })))
      .filter(({ owner, consumer }) => mayOwn(owner.component, consumer.component))
      .map((link) => ({ ...link, confidence: confidenceOf(link.owner, link.consumer) }))
      .filter(({ confidence }) => confidence > 0)
      .sort(
        (a, b) =>
          b.confidence - a.confidence || b.owner.component.rank - a.owner.component.rank || kinship(b) - kinship(a),
      );
    const best = uniqueBy(links, ({ consumer }) => consumer);
    const followers = new Set(best.map(({ consumer }) => consumer));
    return [...groupBy(best, ({ owner }) => owner)]
      .filter(([owner]) => !followers.has(owner))
      .map(([owner, all]) => {
        const sure = all.filter(({ confidence }) => confidence >= Math.min(CONFIDENT, all[0].confidence));
        const parties = [owner, ...sure.map(({ consumer }) => consumer)];
        return seamOf(parties, all[0].confidence, `constants of like names hold ${quoted(owner.value, 40)}`);
      });
  });
}

/** Tells namesakes apart by the words of their class and file. */
function kinship({ owner, consumer }: { owner: Constant; consumer: Constant }): number {
  const [ours, theirs] = [owner, consumer].map(({ path, symbol }) => wordsOf(`${posix.parse(path).name} ${symbol}`));
  return unique(ours!).filter((word) => theirs!.includes(word)).length;
}

function confidenceOf(owner: Constant, consumer: Constant): number {
  const [few, many] = [owner.words, consumer.words].sort((a, b) => a.length - b.length) as [string[], string[]];
  const shared = few.filter((word) => many.includes(word)).length;
  const isSame = few.join('') === many.join('') || shared === many.length;
  const isPart = shared === few.length;
  const isRare = !COMMON_VALUE.test(owner.value);
  const isLongText = isRare && /\p{L}/u.test(owner.value) && owner.value.length >= 6;
  const isLimit =
    few.some((word) => word === 'max' || word === 'min') && !few.some((word) => /^(retr|attempt)/.test(word));
  const isKnob = !isLimit && few.some((word) => KNOB.test(word));
  let confidence = 0;
  if (isRare && (isSame || (isPart && shared >= 2))) confidence = isSame ? 0.95 : 0.9;
  else if (isRare && shared * 2 >= many.length) confidence = isLongText || shared >= 2 ? 0.82 : 0.6;
  else if (isLongText && shared > 0) confidence = 0.65;
  else if (isSame && shared >= 2)
    confidence = shared >= 3 || few.some((word) => CONTRACT.test(word)) || !isKnob ? 0.85 : 0.6;
  else if (isPart && shared >= 3) confidence = 0.82;
  // Within one language, sharing a constant would have been easy had it mattered.
  const isApart = areApart(owner.component, consumer.component) || (isSame && few.some((word) => CONTRACT.test(word)));
  return confidence && confidence - (isApart ? 0 : 0.2) - (isKnob && confidence < 0.9 ? 0.1 : 0);
}

/** A protocol's constant that each language spells alike and sets differently. */
function withOneName(namesakes: Constant[]): Candidate[] {
  const { words, value } = namesakes[0]!;
  const isEachOnce = groupBy(namesakes, ({ component }) => component.family).size === namesakes.length;
  if (namesakes.length < 2 || !isEachOnce || words.length < 2 || !words.some((word) => CONTRACT.test(word))) return [];
  const formOf = (text: string): string => text.replace(/\d+/g, '0').replace(/\p{L}+/gu, 'a');
  if (namesakes.some((each) => formOf(each.value) !== formOf(value))) return [];
  const parties = namesakes.toSorted((a, b) => (mayOwn(a.component, b.component) ? -1 : 1));
  return [seamOf(parties, CONFIDENT, 'constants of one name in different languages')];
}

function seamOf(parties: Constant[], confidence: number, why: string): Candidate {
  const { component, symbol, words } = parties[0]!;
  const guard = { id: idFrom(words.join('-')), name: symbol };
  return valueSeam({ id: `value:${component.id}/${symbol}`, confidence, why }, guard, parties);
}
