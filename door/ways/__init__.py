"""The ways in: each turns an arrival into a link and a ticket, and hands both to the hall."""
