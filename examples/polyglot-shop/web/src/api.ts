import { totalCents } from './pricing.js';

export const API_VERSION = '2026-09-01';

/** How long the checkout button waits before it offers to try again. */
export const REQUEST_TIMEOUT_MS = 10_000;

export type Status = 'pending' | 'paid' | 'shipped' | 'cancelled';

export interface Order {
  id: string;
  email: string;
  items: Item[];
  total_cents: number;
  status: Status;
}

export interface Item {
  sku: string;
  quantity: number;
  unit_cents: number;
}

export function listOrders(): Promise<Order[]> {
  return request('/v1/orders');
}

export function getOrder(id: string): Promise<Order> {
  return request(`/v1/orders/${id}`);
}

export function placeOrder(email: string, items: Item[]): Promise<Order> {
  const body = JSON.stringify({ email, items, total_cents: totalCents(items) });
  return request('/v1/orders', { method: 'POST', body });
}

async function request<T>(path: string, init: RequestInit = {}): Promise<T> {
  const response = await fetch(path, {
    ...init,
    headers: { 'Content-Type': 'application/json', 'Shop-Version': API_VERSION },
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return (await response.json()) as T;
}
