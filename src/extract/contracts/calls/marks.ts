/** Text without which code neither makes a request nor spells a URL. */
export const MAY_CALL =
  /['"`}]\/[\w$%{]|\}\w+\/|fetch|axios|\bky\b|[rR]equest\w*[(<]|\w\.(?:query|mutation)[(<]|['"](?:GET|POST|PUT|PATCH|DELETE)['"]|(?:extends|class|extension \w+ on) \w*(?:Service|Api|Client|Resource)\b|EventSource|WebSocket|\.(?:get|post|put|patch|delete)\s*[(<]|\b(?:api|http|client)\w*[(<.]/i;

/** A mock server's handlers look like calls. */
export const MOCKS = /from ['"](msw|miragejs|nock|axios-mock-adapter)['"]/;

/** The name of a function that makes a client, or tells one where its server is. */
export const SETS_UP =
  /^_?(init(iali[sz]e)?|setup|configure|set_?base_?url|(create|make|build|new|init)\w*(api|client|http|fetcher|instance|service))$/i;

/** Code that may take a slash off a URL's end. Evaluation leaves that slash on. */
export const TRIMS_SLASH = /\\\/[+*?]?\$|(strip|removesuffix)\(['"]\/|\bTrim(Suffix|Right)?\(|\bpath\.(Join|Clean)\(/;
