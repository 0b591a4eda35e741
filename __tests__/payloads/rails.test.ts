import { expect, test } from '@jest/globals';
import { spelled } from '../support/declared.js';
import { routesWithPayloads } from '../support/handlers.js';

async function payloadsOf(body: string, more = '', view?: string) {
  const [route] = await routesWithPayloads({
    'config/routes.rb': `Rails.application.routes.draw { resources :orders, only: :update }`,
    'app/controllers/base_controller.rb': `class BaseController < ActionController::API
      def reply(data, status: :ok) = render(json: data, status: status)
    end`,
    'app/controllers/concerns/paged.rb': `module Paged\n def size = params[:size]\nend`,
    'app/controllers/orders_controller.rb': `class OrdersController < BaseController\n${more}\ndef update\n${body}\nend\nend`,
    'app/views/orders/_order.json.jbuilder': `json.extract! order, :id`,
    ...(view && { 'app/views/orders/update.json.jbuilder': view }),
  });
  return route.payloads!;
}

// prettier-ignore
test.each([
  [`params[:a]; params.fetch(:b, 1); params.key?(:c)`, '', '{b?, c?, a?}'],
  [`Order.create(allowed)`, `KEYS = %i[a].freeze\ndef allowed = params.permit(*KEYS, b: [])`, '{a?, b?}'],
  [`params.require(:item).permit(:a)`, '', '{item?: {a?, …}}'],
  [`params.require(:order).permit(:a)`, '', '{order?: {a?, …}, a?}'],
  [`params.expect(order: [:a])`, '', '{order?: {a?, …}, a?}'],
  [`params[:order][:a]`, '', '{order?: {a?, …}, a?}'],
  [`Order.create(params[:order])`, '', '{order?, …}'],
  [``, `include Paged\nbefore_action :size\nbefore_action :other, only: :show\ndef other = params[:b]`, '{size?}'],
  [`Search.new(params)`, '', '{…}'],
  [`params.permit(Order.column_names)`, '', '{…}'],
  [`params.permit!`, '', '{…}'],
  [`JSON.parse(request.body.read)`, '', '{…}'],
])('takes %s', async (body, more, expected) => {
  expect(spelled((await payloadsOf(body, more)).request).replace(/\|null|(: |\|)unknown/g, '')).toBe(expected);
});

// prettier-ignore
test.each([
  [`return render json: { error: 1 }, status: :not_found unless a\nrender json: { a: 1 }.merge(b: c.to_s)`, '{a: integer, b: string}'],
  [`reply({ error: 1 }, status: 422) if a\nreply({ a: all.map { |each| { b: each.b } } })`, '{a: [{b: unknown}]}'],
  [`data = { a: 1 }\ndata[:b] = 1 if b\nrender json: data`, '{a: integer, b?: integer}'],
  [`data = { a: 1 }\ndata.merge!(more)\nrender json: data`, '{a: integer, …}'],
  [`render json: Order.first`, 'unknown'],
  [`render json: { a: 1 }, serializer: Other`, 'unknown'],
  [`head :no_content`, '{}'],
])('answers %s', async (body, expected) => expect(spelled((await payloadsOf(body)).response)).toBe(expected));

// prettier-ignore
test.each([
  [`json.a 1\njson.b { json.(@b, :c) }\njson.d 1 if d`, '{a: integer, b: {c: unknown}, d?: integer}'],
  [`json.all @orders do |order|\n json.partial! 'order', order: order\nend`, '{all: [{id: unknown}]}'],
  [`json.array! @orders, partial: 'orders/order', as: :order`, '[{id: unknown}]'],
  [`if a\n json.a 1\nelse\n json.a nil\nend`, '{a: integer|null}'],
  [`json.a 1\njson.set! key, 1`, '{a: integer, …}'],
  [`json.key_format! camelize: :lower\njson.a_b 1`, 'unknown'],
])('the view %s', async (view, expected) => expect(spelled((await payloadsOf('', '', view)).response)).toBe(expected));

// prettier-ignore
test.each([
  ['render json: order, serializer: OrderSerializer', '< ActiveModel::Serializer\nattributes :id, :total\nattribute :note, key: :remark, if: :own?\nhas_many :lines', '{id: unknown, total: unknown, remark?: unknown, lines: [unknown]}'],
  ['render json: orders, each_serializer: OrderSerializer', '< ActiveModel::Serializer\nattributes :id\nmoney :total', '[{id: unknown, …}]'],
  ['render json: OrderSerializer.render(order)', '< Blueprinter::Base\nidentifier :id\nfield :note, name: :remark\nview(:long) { fields :lines }', '{id: unknown, remark: unknown}|[{id: unknown, remark: unknown}]'],
  ['render json: OrderSerializer.render(order, root: :order)', '< Blueprinter::Base\nidentifier :id', 'unknown'],
  ['render json: OrderSerializer.new(order).serialize', '\ninclude Alba::Resource\nattributes :id', '{id: unknown}|[{id: unknown}]'],
  ['render json: OrderSerializer.new(order).serialize', '\ninclude Alba::Resource\nroot_key :order\nattributes :id', 'unknown'],
])('a serialiser in %s', async (body, serialiser, expected) => {
  const { response } = await payloadsOf(body, `class OrderSerializer ${serialiser}\nend`);
  expect(spelled(response)).toBe(expected);
});
