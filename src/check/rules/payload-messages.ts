import type { Contact } from '../../extract/contracts/payloads/contact.js';
import { where, type Place } from '../../text/errors.js';
import { count, quoted } from '../../text/words.js';
import type { Complaint } from '../problem.js';

/** What to say of a contact that does not fit: as things stand, and when it fitted before a change. */
export function payloadMessages(
  contact: Contact & { definition: Place },
  exchange: string,
): Pick<Complaint, 'message' | 'sinceMessage'> {
  const [message, sinceMessage] = [false, true].map((isSince) => sentence(contact, exchange, isSince));
  return { message: message!, sinceMessage };
}

function sentence(contact: Contact & { definition: Place }, exchange: string, isSince: boolean): string {
  const { cause, part, steps, value, uses, instead } = contact;
  const server = where(contact.definition);
  const client = where(uses[0]!) + (uses.length > 1 ? ` (and ${count(uses.length - 1, 'more place')})` : '');
  const field = steps.length > 0 ? quoted(steps.join('.').replaceAll('.[]', '[]')) : `the ${part}`;
  const named = part === 'query' ? `the query parameter ${field}` : field;
  const now = isSince ? 'now ' : '';
  const lacks = (verb: string): string => (isSince ? `no longer ${verb}s` : `does not ${verb}`);
  const otherwise = (who: string, verb: string): string => (instead ? ` ${who} ${verb} ${quoted(instead)}.` : '');
  const takes = contact.verdict === 'stale' ? 'declares' : 'reads';

  switch (cause) {
    case 'not-sent':
      return `${client} ${takes} ${field} from ${exchange}, which ${server} ${lacks('send')}.${otherwise('It', `${now}sends`)}`;
    case 'not-read':
      return `${client} sends ${named} to ${exchange}, which ${server} ${lacks('read')}.${otherwise('It', `${now}reads`)}`;
    case 'required':
      return `${client} calls ${exchange} without ${named}, which ${server} requires.${otherwise('The call', 'sends')}`;
    case 'nullable':
      return `${client} reads ${field} from ${exchange} unguarded, and ${server} may ${now}send null for it.`;
    case 'type':
      if (contact.state && part !== 'response')
        return `${client} sends ${named} to ${exchange}, whose type has changed: ${server} now reads ${contact.server}.`;
      if (contact.state)
        return `${client} reads ${field} from ${exchange}, whose type has changed: ${server} now sends ${contact.server}.`;
      return part === 'response'
        ? `${client} takes ${field} of ${exchange} for ${contact.client}, but ${server} sends ${contact.server}.`
        : `${client} sends ${named} to ${exchange} as ${contact.client}, but ${server} reads ${contact.server}.`;
    case 'value':
      if (part !== 'response')
        return `${client} sends ${quoted(value!)} as ${named} to ${exchange}, which ${server} ${lacks('accept')}.`;
      return contact.server
        ? `${server} may send ${quoted(value!)} as ${field} of ${exchange}, a value that ${client} does not list.`
        : `${client} tests ${field} of ${exchange} for ${quoted(value!)}, which ${server} ${lacks('send')}.`;
  }
}
