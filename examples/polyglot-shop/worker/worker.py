"""Moves orders along: takes the payment, then books the parcel."""

import os
import time
from enum import Enum

import requests

API_URL = os.environ["SHOP_API_URL"]
TOKEN = os.environ["SHOP_WORKER_TOKEN"]
POLL_SECONDS = float(os.environ.get("SHOP_POLL_SECONDS", "5"))


class Status(str, Enum):
    PENDING = "pending"
    PAID = "paid"
    SHIPPED = "shipped"
    CANCELLED = "cancelled"


def orders_in(status: Status) -> list[dict]:
    response = requests.get(f"{API_URL}/v1/orders", params={"status": status.value}, timeout=30)
    response.raise_for_status()
    return response.json()


def move(order: dict, status: Status) -> None:
    response = requests.put(
        f"{API_URL}/v1/orders/{order['id']}/status",
        json=status.value,
        headers={"Authorization": f"Bearer {TOKEN}"},
        timeout=30,
    )
    response.raise_for_status()


def main() -> None:
    while True:
        for order in orders_in(Status.PAID):
            move(order, Status.SHIPPED)
        for order in orders_in(Status.PENDING):
            move(order, Status.PAID if order["total_cents"] > 0 else Status.CANCELLED)
        time.sleep(POLL_SECONDS)


if __name__ == "__main__":
    main()
