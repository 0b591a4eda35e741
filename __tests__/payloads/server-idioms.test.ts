// Handlers whose payloads are stated away from them: by a subclass, a call's type argument, middleware or a schema.
import { expect, test } from '@jest/globals';
import { endpointIn } from '../support/handlers.js';

const SPRING = 'package a;\nimport org.springframework.web.bind.annotation.*;\n';
const EXPRESS = "import express from 'express'; const app = express();\n";

test.each<[string, Record<string, string>, string]>([
  ...[
    ['', '{} {text!} -> {ok: boolean}'],
    ['if (mode()) return res.json({ ok: true });', '{} {text?} -> {ok: boolean}'],
  ].map(([first, expected]): [string, Record<string, string>, string] => [
    `a helper that refuses a request, after ${first || 'nothing'}`,
    {
      'a.js': `${EXPRESS}function say(text) { if (!text) throw new Error('empty'); }
app.post('/x', (req, res) => { ${first} say(req.body.text); res.json({ ok: true }); });`,
    },
    expected,
  ]),
  [
    "a generic Spring controller's subclass",
    {
      'Base.java': `${SPRING}public abstract class Base<T, D> { @PostMapping public T add(@RequestBody D draft) { return store.add(draft); } }`,
      'Orders.java': `${SPRING}@RestController @RequestMapping("/x") public class Orders extends Base<Order, Draft> {}
record Order(int total) {} record Draft(int count) {}`,
    },
    '{} {count?: ~integer} -> {total: integer}',
  ],
  [
    'a C# type whose converter stands in another file',
    {
      'X.cs': `using Microsoft.AspNetCore.Mvc;
[ApiController] public class XController : ControllerBase { [HttpPut("/x")] public void Put(Patch patch) {} }
public class Patch { public Maybe<bool> Hide { get; set; } }
public struct Maybe<T> { public T Value { get; set; } }`,
      'MaybeConverter.cs': 'public class MaybeConverter<T> : JsonConverter<Maybe<T>> {}',
    },
    '{} {hide?} -> unknown',
  ],
  [
    "what Spring's handler takes from a map",
    {
      'Orders.java': `${SPRING}@RestController class Orders {
  @PostMapping("/x") void add(@RequestBody Map<String, Object> body) { keep(body.get("sku")); } }`,
    },
    '{} {sku?, …} -> {}',
  ],
  [
    "a generic ASP.NET controller's subclass, and a mediator's request",
    {
      'Base.cs': `using Microsoft.AspNetCore.Mvc;
[ApiController] [Route("[controller]")] public abstract class Base<TDraft> : ControllerBase {
  [HttpPost] public async Task<IActionResult> Add([FromBody] TDraft draft) => Ok(await mediator.Send(new Find())); }`,
      'Orders.cs': `using Microsoft.AspNetCore.Mvc;
public class OrdersController : Base<Draft> {}
public record Find() : IRequest<Order>; public record Order(int Total); public record Draft(int Count);`,
    },
    '{} {count?: ~integer} -> {total: integer}',
  ],
  [
    "a Go helper's type argument",
    {
      'main.go': `package main
import ("encoding/json"; "net/http")
type Draft struct { Count int \`json:"count"\` }
func decode[T any](r *http.Request) (T, error) { var v T; err := json.NewDecoder(r.Body).Decode(&v); return v, err }
func main() { http.HandleFunc("POST /x", func(w http.ResponseWriter, r *http.Request) { d, _ := decode[Draft](r); json.NewEncoder(w).Encode(d) }) }`,
    },
    '{} {count?: integer} -> {count: integer}',
  ],
  [
    'express-validator',
    {
      'a.js': `${EXPRESS}import { body } from 'express-validator';
app.post('/x', [body('sku').trim().notEmpty(), body('note').optional().isString()], (req, res) => res.sendStatus(204));`,
    },
    '{…} {sku!, note?, …} -> {}',
  ],
  [
    'one schema for the body and the query',
    {
      'a.ts': `${EXPRESS}import { z } from 'zod';
const schema = z.object({ body: z.object({ sku: z.string() }), query: z.object({ page: z.string() }) });
app.post('/x', (req, res) => { schema.parse({ body: req.body, query: req.query }); res.sendStatus(204); });`,
    },
    '{page!: string, …} {sku!: string, …} -> {}',
  ],
  [
    "a project's own kind of refusal",
    {
      'a.py': `from flask import Flask, request
app = Flask(__name__)
@app.post('/x')
def add():
    sku = request.get_json().get("sku")
    if not sku:
        return PayloadErrorResponse()
    return {"total": 1}
`,
    },
    '{} {sku!} -> {total: integer} or unknown',
  ],
  ...[
    ['let Json(draft) = given?;', '!'],
    ['let draft = match given { Ok(draft) => draft, Err(why) => return refuse(why) };', '!'],
    ['let draft = given.ok();', '?'],
  ].map(([line, mark]): [string, Record<string, string>, string] => [
    `an extractor's result, with ${line}`,
    {
      'src/main.rs': `use axum::{Json, Router, routing::post};
#[derive(serde::Deserialize)]
struct Draft { sku: String }
async fn add(given: Result<Json<Draft>, JsonRejection>) {
    ${line}
}
fn main() { let app = Router::new().route("/x", post(add)); axum::serve(listener, app); }
`,
    },
    `{} {sku${mark}: string} -> unknown`,
  ]),
  [
    'marshmallow',
    {
      'a.py': `from flask import Flask, jsonify, request
from marshmallow import Schema, fields
app = Flask(__name__)
class OrderSchema(Schema):
    sku = fields.String(required=True)
@app.post('/x')
def add():
    return jsonify(OrderSchema(many=True).dump(keep(OrderSchema().load(request.get_json()))))
`,
    },
    '{} {sku!: string} -> [{sku: string}]',
  ],
  [
    "a schema that is given to the project's own decorator",
    {
      'a.py': `from flask import Flask, request
from marshmallow import Schema, fields
app = Flask(__name__)
class Order(Schema):
    sku = fields.String(required=True)
def takes(schema):
    def decorate(handler):
        def wrapper():
            if request.method == "GET":
                given = schema().load(request.args)
            else:
                given = schema().loads(request.data.decode("utf-8"))
            return handler(given)
        return wrapper
    return decorate
@app.route('/x', methods=['POST'])
@takes(Order)
def add(given):
    return {}
`,
    },
    '{} {sku!: string} -> {}',
  ],
  [
    "TypeORM's records",
    {
      'a.ts': `import express from 'express';
@Entity() class Order { @Column() total: number; }
const orders = source.getRepository(Order);
express().get('/x', async (req, res) => res.json(await orders.find({ take: 9 })));`,
    },
    '{} {} -> [{total: number, …}]',
  ],
  [
    "mongoose's records",
    {
      'order.js': `const mongoose = require('mongoose');
module.exports = mongoose.model('Order', new mongoose.Schema({ total: { type: Number }, tags: [String] }));`,
      'a.js': `const Order = require('./order');
require('express')().get('/x', async (req, res) => res.json(await Order.findById(1).populate('a').lean()));`,
    },
    '{} {} -> {total: number, tags: [string], …}',
  ],
  [
    'a generic adapter in Go',
    {
      'a.go': `package main
import (
	"net/http"
	"example.com/kit/server"
	"example.com/kit/validate"
)
type In struct { Sku string \`json:"sku" validate:"required"\` }
type Out struct { Total int \`json:"total"\` }
func decode[T any](r *http.Request) (T, error) {
	var value T
	server.Decode(r, &value)
	return value, validate.Check(value)
}
func action[T any, Y any](f Handler[T, Y], status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		in, _ := decode[T](r)
		out, _ := f(r, in)
		server.JSON(w, status, out)
	}
}
func add() http.HandlerFunc {
	fn := func(r *http.Request, in In) (Out, error) { return keep(in) }
	return action(fn, http.StatusCreated)
}
func main() { http.HandleFunc("POST /x", add()) }
`,
    },
    '{} {sku!: string} -> {total: integer}',
  ],
  [
    "a project's own context that embeds gin's",
    {
      'go.mod': 'module example.com/shop\n',
      'main.go': `package main
import "github.com/gin-gonic/gin"
type Web struct { *gin.Context }
type Draft struct { Sku string \`json:"sku"\` }
type Order struct { Total int \`json:"total"\` }
func (c *Web) Page() string { return c.Query("page") }
func (c *Web) Done(result any) { c.Context.JSON(200, gin.H{"result": result}) }
func bind(fn func(*Web) (any, error)) gin.HandlerFunc {
	return func(g *gin.Context) {
		c := &Web{Context: g}
		result, _ := fn(c)
		c.Done(result)
	}
}
func add(c *Web) (any, error) {
	var draft Draft
	c.ShouldBindJSON(&draft)
	return Order{Total: count(c.Page())}, nil
}
func main() { gin.Default().POST("/x", bind(add)) }
`,
    },
    '{page?: string} {sku?: string} -> {result: {total: integer}}',
  ],
])('%s', async (_, files, expected) => {
  expect(await endpointIn(files)).toBe(expected);
});
