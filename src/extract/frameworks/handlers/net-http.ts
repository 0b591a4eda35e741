// The handlers of net/http, which chi and gorilla/mux use as they are, and gin and Echo build on.
import { scalarSketch } from '../../wire/sketch-parts.js';
import { answers, fails, NOT_JSON, readsNamed, type CallRule, type HandlerRules } from '../handler-rules.js';
import { each } from '../router-library.js';

export const TEXT = { type: scalarSketch('string') };
export const FILE = { type: scalarSketch('file') };

/** A form's values include the query's, and a request without a body has only those. */
export const formValue: CallRule = (call) => readsNamed(call.method === 'GET' ? 'query' : 'both', TEXT)(call);

/** One rule for several methods of a framework's context. */
export function onContext(names: string, rule: CallRule): Record<string, CallRule> {
  return each(names.replace(/\w+/g, 'context.$&'), rule);
}

export const netHttpHandlers = {
  types: { 'net/http.Request': 'request', 'net/http.ResponseWriter': 'response' },
  blindTypes: ['context.Context'],
  middleware: ['Use', 'With'],
  method: 'ServeHTTP',
  aliases: {
    // The embedded field of a project's own context.
    'context.Context': 'context',
    'request.URL': 'url',
    'request.RequestURI': 'url',
    'url.String()': 'url',
    'url.RawQuery': 'url',
    'request.WithContext()': 'request',
    'request.Clone()': 'request',
  },
  holds: {
    'url.Query()': 'query',
    ...each('request.Body request.PostForm request.MultipartForm.Value request.MultipartForm.File', 'body' as const),
    'request.MultipartReader()': 'body',
    'request.Form': 'both',
  },
  calls: {
    'request.FormValue': formValue,
    'request.PostFormValue': readsNamed('body', TEXT),
    'request.FormFile': readsNamed('body', FILE),
    'response.WriteHeader': answers({ status: 0 }),
    // An encoder stands for the writer that it was made with.
    ...each('response.Write response.Encode', answers({ body: 0 })),
    ...each('net/http.Error net/http.NotFound', fails),
    ...each('net/http.Redirect net/http.ServeFile net/http.ServeContent', answers({ body: NOT_JSON })),
    'github.com/go-chi/render.Status': answers({ status: 1 }),
    ...each('github.com/go-chi/render.JSON github.com/go-chi/render.Respond', answers({ body: 2 })),
    'github.com/go-chi/render.DecodeJSON': (call) => [
      { does: 'binds', part: 'body', type: call.sketch(1), usage: { validates: false } },
    ],
  },
} satisfies HandlerRules;
