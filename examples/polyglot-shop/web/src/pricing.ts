import type { Item } from './api.js';

/** What the basket shows. The server refuses an order whose total differs from its own by a cent. */
export function totalCents(items: Item[]): number {
  const net = items.reduce((sum, item) => sum + item.quantity * item.unit_cents, 0);
  // crossweft:begin price-rounding
  const tax = Math.round(net * 0.19);
  return net + tax;
  // crossweft:end price-rounding
}
