import { partsOf, type Expr, type Flow } from '../../flow/facts.js';

/** Names under which a string is a page of the client's own router, a file, or a pattern. */
export const NOT_A_REQUEST =
  /^(to|link|from|pathname|redirect(To)?|navigate(To|ByUrl)?|go(to)?|pushNamed|GoRoute|(open|close)\w*(Page|Tab)|push|replace(All)?|(push|replace)State|(starts|ends)[wW]ith|includes|indexOf|match(Path)?|test|split|import|require|glob|route|Route|(has|Has|trim|Trim|remove)(Prefix|Suffix|prefix|suffix)|Contains|log|warn|error|info|debug|print\w*|t)$/;

/** The strings with a slash that a file holds in a variable or a field, returns, passes on or writes in an attribute. */
export function templatesOf(flow: Flow): Expr[] {
  const found: Expr[] = [];
  const visit = (expr: Expr): void => {
    if (expr.kind === 'text' || expr.kind === 'join') {
      if (hasSlash(expr)) found.push(expr);
    } else if (expr.kind === 'record') {
      const isPage = expr.fields.some(({ name }) =>
        /^(component|element|children|redirect|loadChildren|meta)$/.test(name ?? ''),
      );
      for (const { name = '', value } of isPage ? [] : expr.fields)
        if (name !== 'path' && !NOT_A_REQUEST.test(name)) visit(value);
    } else if (expr.kind !== 'member' && expr.kind !== 'index') partsOf(expr).forEach(visit);
  };
  for (const { value } of [...flow.slots, ...flow.stores, ...flow.attributes, ...flow.exports]) visit(value);
  for (const { returns } of flow.functions) returns.forEach(visit);
  flow.calls.forEach(({ name, args, decorates, callee }, id) => {
    if (/^(format|%|Sprintf)$/.test(name)) {
      const template = name === 'Sprintf' ? args[0]?.value : partsOf(callee)[0];
      if (template && hasSlash(template)) found.push({ kind: 'call', id });
    } else if (!decorates && !NOT_A_REQUEST.test(name)) args.forEach((arg) => visit(arg.value));
  });
  return found;
}

function hasSlash(expr: Expr): boolean {
  return expr.kind === 'text' ? /^\S*\/\S*$/.test(expr.text) : expr.kind !== 'member' && partsOf(expr).some(hasSlash);
}
