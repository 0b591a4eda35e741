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
    "a decorator that is handed a router's method",
    {
      'a.py': `from fastapi import FastAPI\nfrom auth import guarded\napp = FastAPI()\n@guarded(app.put, "/a", [ADMIN])\ndef a(): pass`,
    },
    ['PUT /a'],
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
  [
    'a router behind a function that only hands the request on',
    {
      'app.js': `${APP}const vans = require('express').Router();\nvans.get('/list', h);
app.use('/api/vans', (req, res, next) => vans(req, res, next));`,
    },
    ['GET /api/vans/list'],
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

test.each([
  [
    'the exports of a module',
    {
      'app.ts':
        "import express from 'express'; import * as rs from './r'; const app = express(); for (const [n, r] of Object.entries(rs)) app.use(`/api/${n}`, r)",
      'r.ts': "import {Router} from 'express'; export const a = Router(); a.get('/x', h)",
    },
    ['GET /api/a/x'],
  ],
  [
    'a function that is called for each member of a set',
    {
      'app.js': `${APP}const register = (base) => { app.get(\`\${base}/a\`, h); };
const bases = new Set(['/api']);
if (isVersioned) bases.add('/api/v1');
bases.forEach(register);`,
    },
    ['GET /api/a', 'GET /api/v1/a'],
  ],
  [
    'a table that is walked by index',
    {
      'app.js':
        "const app = require('express')(); const t=[{m:'get',p:'/a'},{m:'post',p:'/b'}]; for (let i=0;i<t.length;i++) app[t[i].m](t[i].p, h)",
    },
    ['GET /a', 'POST /b'],
  ],
  [
    'plugins in files that do not import Fastify',
    {
      'app.ts': `import Fastify, {FastifyPluginAsync} from 'fastify'; import u from './u';
const app = Fastify().withTypeProvider<Z>();
await app.register(async (api) => { await api.register(u); api.register(import('./v.js'), {prefix:'/v'}) }, {prefix:'/api'});`,
      'u.ts': "const p: FastifyPluginAsync = async (f) => { f.get<{A:1}>('/u', {schema}, h) }; export default p",
      'v.ts': "export default function (f, o, done) { f.route({method:['GET','POST'], url:'/x', handler}); done() }",
    },
    ['GET /api/u', 'GET /api/v/x', 'POST /api/v/x'],
  ],
  [
    'a table in a CommonJS module',
    {
      'a.js':
        "const fastify = require('fastify')({logger:true}); const routes = require('./r'); routes.forEach(r => fastify.route(r))",
      'r.js': "module.exports = [{method:'GET', url:'/a', handler}, {method:'PUT', url:'/b', handler}]",
    },
    ['GET /a', 'PUT /b'],
  ],
  [
    'a prefix that is the default of a setting',
    {
      'app/main.py': `from fastapi import FastAPI
from app.config import get_settings
from app.api import u
def create():
    s = get_settings()
    app = FastAPI()
    for r in (u,):
        app.include_router(r.router, prefix=s.api)
    sub = FastAPI()
    @sub.get("/x")
    def x(): pass
    app.mount("/sub", sub)`,
      'app/config.py': `from pydantic import Field
class Settings(BaseSettings):
    api: str = Field(default="/api/v1")
@lru_cache
def get_settings(): return Settings()`,
      'app/api/u.py': `import fastapi
router = fastapi.APIRouter(prefix="/u")
@router.get("/")
async def a(): ...
@router.get(path="/{p:path}")
async def b(): ...`,
    },
    ['GET /api/v1/u/', 'GET /api/v1/u/{p}', 'GET /sub/x'],
  ],
  [
    'a subclass that sets the prefix',
    {
      'm.py': `from fastapi import FastAPI, APIRouter
class R(APIRouter):
    def __init__(self, name): super().__init__(prefix=f"/{name}")
class C:
    def __init__(self):
        self.router = APIRouter(prefix="/c")
        self.router.add_api_route("/y", self.y, methods=["POST"])
a = R("a")
@a.get("/x")
def x(): pass
app = FastAPI()
app.include_router(a, prefix="/api")
app.include_router(C().router, prefix="/api")`,
    },
    ['GET /api/a/x', 'POST /api/c/y'],
  ],
  [
    'options made with dict',
    {
      'm.py': `from fastapi import FastAPI, APIRouter
a = APIRouter()
@a.get("/x")
def x(): pass
app = FastAPI(root_path="/p")
opts = dict(prefix="/api")
app.include_router(a, **opts)`,
    },
    ['GET /api/x'],
  ],
  [
    'an API that is attached later',
    {
      'm.py': `from flask import Flask, Blueprint
from flask_restful import Api, Resource
bp = Blueprint('a', __name__, url_prefix='/api')
api = Api()
class A(Resource):
    def get(self): pass
api.add_resource(A, '/a')
api.init_app(bp)
app = Flask(__name__)
app.register_blueprint(bp)`,
    },
    ['GET /api/a'],
  ],
  [
    'a struct filled by position',
    {
      'm.go': `package main
import "github.com/gin-gonic/gin"
type Res struct{ path string }
func (r Res) Mount(g *gin.RouterGroup){ g.GET(r.path, h) }
func main(){ e := gin.New(); Res{"/users"}.Mount(e.Group("/api")); Res{path: "/tags"}.Mount(e.Group("/api")) }`,
    },
    ['GET /api/tags', 'GET /api/users'],
  ],
  [
    'a map whose key is a constant',
    {
      'm.go': `package main
import "net/http"
func main(){ for p, h := range map[string]http.HandlerFunc{"GET /a": a, pathB: b} { http.HandleFunc(p, h) } }
const pathB = "/b"`,
    },
    ['ANY /b', 'GET /a'],
  ],
  [
    'a mapping that comes with another annotation',
    {
      'U.java': '@ApiController public class U { @GetMapping("/a") void a(){} }',
      'ApiController.java': '@RestController @RequestMapping("/api") public @interface ApiController {}',
    },
    ['GET /api/a'],
  ],
  [
    'a variable that another file of the package sets',
    {
      's/routes.go': `package s
import "github.com/gin-gonic/gin"
var API *gin.RouterGroup
func routes() { API.GET("/a", h) }`,
      's/start.go': `package s
import "github.com/gin-gonic/gin"
func Start() {
	API = gin.New().Group("/api")
}`,
    },
    ['GET /api/a'],
  ],
  [
    'a base path that ends in a slash',
    {
      'm.go': `package main
import "github.com/gorilla/mux"
func main() { mux.NewRouter().PathPrefix(cfg.Base + "api").Subrouter().HandleFunc("/a", h).Methods("GET") }`,
    },
    ['GET /api/a'],
  ],
  [
    'a switch on the method of a row',
    {
      'm.go': `package main
import ("net/http";"github.com/gin-gonic/gin")
type Route struct{ Method, Path string }
var routes = []Route{{http.MethodGet, "/a"}, {http.MethodPost, "/b"}}
func main() { r := gin.New()
	for _, route := range routes {
		switch route.Method {
		case http.MethodGet:
			r.GET(route.Path, h)
		case http.MethodPost:
			r.POST(route.Path, h)
		}
	}
}`,
    },
    ['GET /a', 'POST /b'],
  ],
  [
    'a test of the method of a row',
    {
      'a.js': `const app = require('express')();
for (const r of [{m:'get',p:'/a'},{m:'post',p:'/b'}]) { if (r.m === 'get') app.get(r.p, h); else app.post(r.p, h) }`,
    },
    ['GET /a', 'POST /b'],
  ],
])('follows %s', async (_, files, routes) => {
  expect(await routesIn(files)).toEqual(routes);
});

test.each([
  [
    'an open bracket in Go',
    {
      'm.go': `package main
import "github.com/gin-gonic/gin"
func main(){ r := gin.New()
r.GET("/a", h)
r.GET(pathB, func( { ]
}`,
    },
    ['? GET pathB', 'GET /a'],
  ],
  [
    'a brace too few in Java',
    {
      'U.java': `@RestController @RequestMapping("/api") class U { @GetMapping("/a") void a(){ if (x) { }
@GetMapping("/b") void b(){}
@GetMapping("/c") void c(){} }`,
    },
    ['? GetMapping "/b"', '? GetMapping "/c"', 'GET /api/a'],
  ],
  [
    'a brace too many in Java',
    {
      'U.java': `@RestController @RequestMapping("/api") class U { @GetMapping("/a") void a(){ } }
@GetMapping("/b") void b(){} }`,
    },
    ['? GetMapping "/b"', 'GET /api/a'],
  ],
  [
    'a merge conflict',
    {
      'a.js': `const app = require('express')();
<<<<<<< HEAD
app.get('/a', h);
=======
app.get('/b', h);
>>>>>>> x
app.get('/c', h);`,
    },
    ["? get '/a'", 'GET /b', 'GET /c'],
  ],
])('reports the registrations that are lost to %s', async (_, files, routes) => {
  expect(await routesIn(files)).toEqual(routes);
});

test("a base class's getter reads the field that a subclass sets", async () => {
  const calls = await callsIn({
    'base.ts': 'export class Base { prefix = null; protected get path() { return `/api${this.prefix}`; } }',
    'vans.ts': `import { Base } from './base';
export class Vans extends Base { prefix = '/vans'; list() { return fetch(\`\${this.path}/list\`); } }`,
  });
  expect(calls.filter((each) => each.startsWith('GET'))).toEqual(['GET /api/vans/list']);
});

test('a wrapper puts no base before a whole address', async () => {
  const calls = await callsIn({
    'a.ts': `const call = (to, options) => fetch(isOutside(options) ? to : '/api' + to);
call('https://maps.example.org/tiles', {});`,
  });
  expect(calls.filter((each) => each.includes('maps'))).toEqual([]);
  expect(calls).toContain('GET /tiles');
});

test('a method that is set on an object which all calls share is not known', async () => {
  const calls = await callsIn({
    'a.ts': `class Options { method; set(method: 'GET' | 'POST' | 'PUT' | 'DELETE') { this.method = method; return this; } }
const send = (url, options: Options) => fetch(url, { method: options.method });
send('/api/vans', new Options());`,
  });
  expect(calls).toEqual(['ANY /api/vans']);
});

test('an object that is spread into itself ends the search for a field', async () => {
  const calls = await callsIn({
    'a.js': `const TAIL = 'seats';
let state = { id: 1 };
function stop() { state = { ...state, isOn: false }; }
function load() { fetch(\`/api/vans/\${state.id}/\${TAIL}\`); }`,
  });
  expect(calls).toEqual(['GET /api/vans/{}/seats']);
});
