import { describe, expect, test } from '@jest/globals';
import { routesIn } from '../support/routes.js';

describe('Express', () => {
  test('follows mounts through imports, aliases and barrels', async () => {
    const files = {
      'src/app.ts': `import express from 'express';
        import { api } from '@/routes';
        const app = express();
        app.get('env');
        app.use('/api', cors(), (req, res, next) => next());
        app.use('/api', auth, api);
        app.use('/files', express.static('public'));
        app.all(['/a', '/b/:id?'], h);`,
      'src/routes/index.ts': "export * from './api.js';",
      'src/routes/api.ts': `import { Router } from 'express';
        import orders from './orders';
        export const api = Router();
        api.use(\`/v\${'1'}/orders\`, orders);`,
      'src/routes/orders.ts': `import * as express from 'express';
        import axios from 'axios';
        const router = express.Router();
        router.get<Params>('/', async (req) => { await axios.get('/upstream', options); req.get('/x'); });
        router.route('/:id(\\\\d+)').all((req, res, next) => next()).all(passport.authenticate()).put(h).delete(h);
        export default router;`,
    };
    expect(await routesIn(files)).toEqual([
      'ANY /a',
      'ANY /b',
      'ANY /b/{id}',
      'DELETE /api/v1/orders/{id}',
      'GET /api/v1/orders',
      'MOUNT /files',
      'PUT /api/v1/orders/{id}',
    ]);
  });

  test('follows CommonJS modules, classes and tables', async () => {
    const files = {
      'app.js': `const app = require('express')();
        const Users = require('./users');
        require('./health')(app);
        [{ path: '/users', router: new Users().router }, { path: '/tags', router: require('./tags') }]
          .forEach(({ path, router }) => app.use(path, router));`,
      'health.js': "module.exports = function (app) { app.get('/health', h); };",
      'tags.js': "const router = module.exports = require('express').Router();\nrouter.post('/', h);",
      'users.js': `const { Router } = require('express');
        module.exports = class { constructor() { this.router = Router(); this.router.get('/:id', h); } };`,
    };
    expect(await routesIn(files)).toEqual(['GET /health', 'GET /users/{id}', 'POST /tags']);
  });

  test('follows a function that is declared later, and a method that is computed', async () => {
    const app = `const app = require('express')();
      add(app, [{ method: 'get', path: '/a' }, { method: 'put', path: '/b' }]);
      app[process.env.VERB]('/c', h);
      function add(to, table) { for (const { method, path } of table) to[method](path, h); }`;
    expect(await routesIn({ 'app.js': app })).toEqual(["? [] '/c'", 'GET /a', 'PUT /b']);
  });

  test('reports a router that the application does not mount, and a receiver that it cannot place', async () => {
    const app = `import express from 'express';
      const app = express(), spare = express.Router();
      app.get('/', h);
      spare.get('/x', h);
      app.post(pathOf(thing), h);
      export const more = (server) => server.put('/y', (req, res) => res.end());`;
    expect(await routesIn({ 'app.js': app })).toEqual([
      '? post pathOf(thing)',
      '? prefix spare',
      "? server.put '/y'",
      'GET /',
    ]);
  });
});

describe('Fastify', () => {
  test('follows plugins and their prefixes', async () => {
    const files = {
      'app.ts': `import Fastify from 'fastify';
        import fp from 'fastify-plugin';
        import { users } from './users';
        const app = Fastify();
        app.register(async (api) => { api.register(users, { prefix: '/users' }); }, { prefix: '/api' });
        app.register(fp(async (shared) => shared.get('/ping', h)), { prefix: '/ignored' });
        app.register(import('./tags'), { prefix: '/tags' });`,
      'users.ts': `import type { FastifyInstance } from 'fastify';
        export async function users(app: FastifyInstance) { app.route({ method: ['GET', 'PUT'], url: '/:id', handler }); }`,
      'tags.ts': "export default async (fastify) => { fastify.get('/', async () => []); };",
    };
    expect(await routesIn(files)).toEqual(['GET /api/users/{id}', 'GET /ping', 'GET /tags', 'PUT /api/users/{id}']);
  });

  test('gives autoloaded plugins the prefix of their folder', async () => {
    const files = {
      'src/app.js': `const AutoLoad = require('@fastify/autoload'), path = require('node:path');
        module.exports = async (fastify) => fastify.register(AutoLoad, { dir: path.join(__dirname, 'routes'), options: { prefix: '/v1' } });`,
      'src/routes/root.js': "module.exports = async (fastify) => fastify.get('/', h);",
      'src/routes/cats/index.js': "module.exports = async (fastify) => fastify.get('/:id', h);",
    };
    expect(await routesIn(files)).toEqual(['GET /v1', 'GET /v1/cats/{id}']);
  });
});

test('FastAPI', async () => {
  const files = {
    'app/main.py': `from fastapi import FastAPI
from app.settings import settings
from .routers import items

def create():
    app = FastAPI()
    app.include_router(items.router, prefix=f"{settings.API}/v1")
    app.mount("/static", StaticFiles())
    app.add_api_route("/ping", ping, methods=["GET", "HEAD"])
    return app
`,
    'app/settings.py': 'class Settings(BaseSettings):\n    API: str = "/api"\n\nsettings = Settings()\n',
    'app/routers/__init__.py': 'from . import items\n',
    'app/routers/items.py': `import fastapi
router = fastapi.APIRouter(prefix="/items")

@router.get("/{name:path}")
@router.post(path="/")
async def item(name): return cache.get("/x")

@router.websocket("/live")
async def live(): ...
`,
  };
  expect(await routesIn(files)).toEqual([
    'GET /api/v1/items/live',
    'GET /api/v1/items/{name}',
    'GET /ping',
    'HEAD /ping',
    'MOUNT /static',
    'POST /api/v1/items/',
  ]);
});

test('Flask, with resource classes', async () => {
  const files = {
    'app.py': `from flask import Flask
from views import users, api_bp
app = Flask(__name__)
app.register_blueprint(users, url_prefix="/people")
app.register_blueprint(api_bp)
app.add_url_rule("/", view_func=index)
`,
    'views.py': `from flask import Blueprint
from flask_restx import Api, Namespace, Resource
users = Blueprint("users", __name__, url_prefix="/users")
api_bp = Blueprint("api", __name__, url_prefix="/api")
ns = Namespace("cats")
Api(api_bp).add_namespace(ns)

@users.route("/<int:id>", methods=("GET", "DELETE"))
def user(id): ...

@ns.route("/<name>")
class Cat(Resource):
    def put(self, name): ...
`,
  };
  expect(await routesIn(files)).toEqual(['DELETE /people/{id}', 'GET /', 'GET /people/{id}', 'PUT /api/cats/{name}']);
});

describe('Spring', () => {
  test('Java', async () => {
    const files = {
      'Paths.java': 'public final class Paths { public static final String API = "/api" + "/v1"; }',
      'OrdersApi.java':
        'public interface OrdersApi { @DeleteMapping("/{id}") void delete(@PathVariable("id") long id); }',
      'Orders.java': `@RestController @RequestMapping(Paths.API + "/orders")
        public class Orders implements OrdersApi {
          @Autowired private Store store = new Store() { };
          @GetMapping public List<Order> all() { return find("}"); }
          // @PutMapping("/old")
          @RequestMapping(value = {"/a", "b/{id:\\\\d+}"}, method = RequestMethod.POST) void add() {}
          @GetMapping(Elsewhere.PATH) void lost() {}
        }`,
      'Pets.java': '@RestController class Pets implements PetsApi {}',
      'Remote.java': '@FeignClient("remote") interface Remote { @GetMapping("/theirs") String get(); }',
    };
    expect(await routesIn(files)).toEqual([
      '? GetMapping Elsewhere.PATH',
      '? implements PetsApi',
      'DELETE /api/v1/orders/{id}',
      'GET /api/v1/orders',
      'POST /api/v1/orders/a',
      'POST /api/v1/orders/b/{id}',
    ]);
  });

  test('Kotlin', async () => {
    const files = {
      'Books.kt': `private const val V1 = "api/v1"
        data class Book(val id: String)
        @RestController
        @RequestMapping(value = ["$V1/books", "\\\${opds.path:/opds}"], produces = [MediaType.APPLICATION_JSON_VALUE])
        class Books(private val store: Store) {
          companion object { const val FILE = "file" }
          @GetMapping("{id}/$FILE") fun file(@PathVariable id: String): Book = store.find(Book::class) { "\${it.name("}")}" }
          @PatchMapping fun update() {}
        }`,
      'Security.kt': 'class Security { fun chain(http: HttpSecurity) { http.logout { it.logoutUrl("/api/logout") } } }',
    };
    expect(await routesIn(files)).toEqual([
      'ANY /api/logout',
      'GET /api/v1/books/{id}/file',
      'GET /opds/{id}/file',
      'PATCH /api/v1/books',
      'PATCH /opds',
    ]);
  });
});

test('a base that has no place in the code goes before every route', async () => {
  const app = "import express from 'express';\nexpress().get('/a', h).get('/shop/b', h);";
  expect(await routesIn({ 'app.js': app }, '/shop')).toEqual(['GET /shop/a', 'GET /shop/b']);
});

test('Spring serves an @HttpExchange interface only where a controller implements it', async () => {
  const files = {
    'People.java': '@HttpExchange("/people") interface People { @GetExchange(url = "/{id}") Person one(); }',
    'Remote.java': 'interface Remote { @PostExchange("/remote") void send(); }',
    'Own.java': '@RestController class Own implements People { public Person one() { return null; } }',
  };
  expect(await routesIn(files)).toEqual(['GET /people/{id}']);
});
