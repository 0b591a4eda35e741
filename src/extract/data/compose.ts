import { spansOf } from '../../text/positions.js';
import { childOf, entriesOf, scalarAt } from './facts.js';
import type { DataFacts, DataNode, DeclaredVariable, Entry, Scalar } from './facts.js';

/** The facts of a YAML file. One with a `services` mapping is a compose file, whatever its name. */
export function withComposeEnv(documents: DataNode[], text: string): DataFacts {
  const services = documents.map((document) => childOf(document, 'services')).filter((it) => it?.kind === 'mapping');
  if (services.length === 0) return { documents };

  const spanAt = spansOf(text);
  const env = services.flatMap(entriesOf).flatMap(({ key: service, value }) => {
    const environment = childOf(value, 'environment');
    if (environment?.kind === 'list') {
      environment.entries = environment.items.flatMap((item) =>
        item.kind === 'scalar' ? [assignment(item, text)] : entriesOf(item),
      );
    }
    return entriesOf(environment).map(({ key, start, end }): DeclaredVariable => {
      return { name: key, span: spanAt(start, end), service, ...(key.includes('$') && { computed: true }) };
    });
  });
  return { documents, env };
}

/** `NAME=value`, or a bare `NAME` that is passed through from the host. */
function assignment(item: Scalar, text: string): Entry {
  const key = item.value.split('=', 1)[0]!;
  const value = item.value.slice(key.length + 1);
  if (item.quote === undefined) return { key, start: item.start, end: item.end, value: { ...item, value } };
  const start = item.start + item.quote.length;
  const end = item.end - item.quote.length;
  return { key, start, end: start + key.length, value: scalarAt(text, end - value.length, end, value) };
}
