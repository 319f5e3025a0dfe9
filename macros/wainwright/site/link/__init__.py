"""Stage 4: gives links their addresses, and checks them."""
