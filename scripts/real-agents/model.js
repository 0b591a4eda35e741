// A stand-in model on loopback. It plays a list of steps, in whichever API it is asked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A step is `{ say }` or `{ tool, input }`. `heard[n]` is the request that step n answered. */
export async function startModel(steps) {
  const heard = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const events = Object.entries(APIS).find(([path]) => request.url.split('?')[0].endsWith(path))?.[1];
    if (!events) return response.writeHead(404).end('{}');
    // A request without tools is a side job of the CLI, such as a title.
    const isTurn = JSON.parse(body).tools?.length > 0;
    const step = (isTurn && steps[heard.push(body) - 1]) || { say: 'Done.' };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events(step, `call_${heard.length}`)) {
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${event.raw ?? JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}`, heard, close: () => server.close() };
}

const APIS = {
  '/messages': ({ say, tool, input }, id) => [
    {
      type: 'message_start',
      message: {
        id: `msg_${id}`,
        type: 'message',
        role: 'assistant',
        model: 'stand-in',
        content: [],
        usage: { input_tokens: 1, output_tokens: 1 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: tool ? { type: 'tool_use', id, name: tool, input: {} } : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: tool
        ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
        : { type: 'text_delta', text: say },
    },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage: { output_tokens: 1 } },
    { type: 'message_stop' },
  ],

  '/responses': ({ say, tool, input }, id) => [
    { type: 'response.created', response: { id } },
    {
      type: 'response.output_item.done',
      item: tool
        ? { type: 'custom_tool_call', call_id: id, name: tool, input }
        : { type: 'message', role: 'assistant', id: `msg_${id}`, content: [{ type: 'output_text', text: say }] },
    },
    { type: 'response.completed', response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } },
  ],

  ':streamGenerateContent': ({ say, tool, input }) => {
    const part = tool ? { functionCall: { name: tool, args: input } } : { text: say };
    return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
  },

  '/chat/completions': ({ say, tool, input }, id) => {
    const call = { index: 0, id, type: 'function', function: { name: tool, arguments: JSON.stringify(input) } };
    const chunk = (choice) => ({
      id,
      object: 'chat.completion.chunk',
      model: 'stand-in',
      choices: [{ index: 0, ...choice }],
    });
    return [
      chunk({ delta: { role: 'assistant', ...(tool ? { tool_calls: [call] } : { content: say }) } }),
      chunk({ delta: {}, finish_reason: tool ? 'tool_calls' : 'stop' }),
      { raw: '[DONE]' },
    ];
  },
};
