import { answers, fails, NOT_JSON, readsNamed, type HandlerRules } from '../handler-rules.js';
import { each } from '../router-library.js';
import { validatedIn } from './express-validator.js';

export const expressHandlers: HandlerRules = {
  parameters: ['request', 'response', 'next'],
  middleware: ['use', 'all'],
  aliases: { ...each('request.url request.originalUrl', 'url'), 'request.res': 'response', 'response.req': 'request' },
  holds: {
    ...each('request.query url.searchParams', 'query' as const),
    ...each('request.body request.files', 'body' as const),
  },
  calls: {
    'request.param': readsNamed('both'),
    ...each('request.on request.pipe', () => [{ does: 'opens' as const, part: 'body' as const }]),
    ...each('response.status response.sendStatus response.writeHead', answers({ status: 0 })),
    ...each('response.json response.jsonp response.send response.end', answers({ body: 0 })),
    ...each(
      'response.write response.sendFile response.download response.render response.redirect',
      answers({ body: NOT_JSON }),
    ),
    next: (call) => (call.written(0) && call.text(0) === undefined ? fails(call) : []),
  },
  declares: (world, { functions }) => functions.flatMap((each) => validatedIn(world, each)),
};
