import { expect, test } from '@jest/globals';
import { reliancesOf } from '../../src/check/rules/payload-reliances.js';
import { storeOf } from '../support/routes.js';

test('a long word with many capitals, such as an image in base64, is passed over at once', async () => {
  const facts = storeOf({ 'a.ts': `send({ a${'Bc'.repeat(60)}, user_name: order.unitPrice_net });` });
  const allowed = new Set(['body.user_name', 'response.unitPrice_net', 'body.other_name']);
  const { usedAllows } = await reliancesOf([], { ref: 'calls:c', allowed, clientFiles: ['a.ts'], facts });
  expect(usedAllows).toEqual(['body.user_name', 'response.unitPrice_net']);
});
