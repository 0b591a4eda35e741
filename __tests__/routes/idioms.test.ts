import { expect, test } from '@jest/globals';
import { callsIn, go, routesIn } from '../support/routes.js';

const APP = "const app = require('express')();\n";

test.each([
  [
    'a mux made with new, and a pattern made from a method constant',
    {
      'main.go': go(
        'net/http',
        'func main() {\n\tm := new(http.ServeMux)\n\tm.HandleFunc(http.MethodPut+" /a", h)\n\thttp.Handle("/v1/", http.StripPrefix("/v1", m))\n}',
      ),
    },
    ['PUT /v1/a'],
  ],
  [
    'a table of a named slice type',
    {
      'main.go': go(
        'github.com/gorilla/mux',
        `type Route struct{ Method, Path string }\ntype Routes []Route\nvar routes = Routes{{"GET", "/a"}, Route{Method: "PUT", Path: "/b"}}
func main() {\n\tr := mux.NewRouter()\n\tfor _, x := range routes { r.Methods(x.Method).Path(x.Path).Handler(h) }\n}`,
      ),
    },
    ['GET /a', 'PUT /b'],
  ],
  [
    'a router that is used through its export',
    {
      'app.js': `${APP}app.use('/v1', require('./a').router);`,
      'a.js': "exports.router = require('express').Router();\nexports.router.get('/a', h);",
    },
    ['GET /v1/a'],
  ],
  [
    'a file that names neither the framework nor a router',
    {
      'app.js': `${APP}require('./a')(app);`,
      'a.js': "module.exports = (target) => {\n  target.get('/a', auth, list);\n};",
    },
    ['GET /a'],
  ],
  [
    "a dict's items, and a decorator under another name",
    {
      'main.py': `from fastapi import FastAPI\nimport a\napp = FastAPI()
for name, module in {"one": a}.items():\n    app.include_router(module.router, prefix=f"/{name}")\n`,
      'a.py': 'from fastapi import APIRouter\nrouter = APIRouter()\nget = router.get\n@get("/a")\ndef a(): ...\n',
    },
    ['GET /one/a'],
  ],
  [
    'routes registered in a comprehension, and options that cannot be read',
    {
      'main.py': `from flask import Flask\napp = Flask(__name__)
[app.add_url_rule(f"/{name}", name, show) for name in ("a", "b")]\napp.add_url_rule(**rule)\n`,
    },
    ['? add_url_rule **rule', 'GET /a', 'GET /b'],
  ],
  [
    'arguments that are spread',
    { 'app.js': `${APP}app.post(...['/a', h]);\napp.put(...args);` },
    ['? put ...args', 'POST /a'],
  ],
  [
    'a constant of a nested class',
    {
      'Api.java': 'class Api { static class Users { static final String ALL = "/users"; } }',
      'A.java': '@RestController class A { @GetMapping(Api.Users.ALL) void all() {} }',
    },
    ['GET /users'],
  ],
  [
    "Spring's functional routes, as unscannable",
    { 'A.java': 'class A {\n  RouterFunction<ServerResponse> routes() { return route().GET("/a", h).build(); }\n}' },
    ['? builds RouterFunction'],
  ],
  [
    'a registration in a syntax error, as unscannable',
    { 'app.js': `${APP}app.get('/a', h);\nif (x {{ ]\n// app.get('/dead', h)\napp.get('/b' h h ,, => )\n` },
    ["? get '/b' h h", 'GET /a'],
  ],
])('finds %s', async (_, files, routes) => {
  expect(await routesIn(files)).toEqual(routes);
});

test("follows a bare word through a class's own wrapper", async () => {
  const client = `import requests
class Shop:
    def _ask(self, method, path):
        return requests.request(method, f"/api/{path}")
    def buy(self):
        return self._ask("POST", "orders")\n`;
  expect(await callsIn({ 'shop.py': client })).toEqual(['POST /api/orders']);
});
