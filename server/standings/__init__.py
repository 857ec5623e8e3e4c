"""Results, their running totals, and the standings and spreadsheets made from them."""
