package main

import "math"

// totalCents is what the customer is charged. The basket in the browser computes the same figure.
func totalCents(items []Item) int64 {
	var net int64
	for _, item := range items {
		net += item.Quantity * item.UnitCents
	}
	// crossweft:begin price-rounding
	tax := math.Round(float64(net) * 0.19)
	return net + int64(tax)
	// crossweft:end price-rounding
}
