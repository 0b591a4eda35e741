/** Text without which code neither makes a request nor spells a URL. */
export const MAY_CALL =
  /['"`}]\/[\w$%{]|\}\w+\/|fetch|axios|\bky\b|[rR]equest\w*[(<]|EventSource|WebSocket|\.(?:get|post|put|patch|delete)\s*[(<]|\b(?:api|http|client)\w*[(<.]/i;

/** A mock server's handlers look like calls. */
export const MOCKS = /from ['"](msw|miragejs|nock|axios-mock-adapter)['"]/;
