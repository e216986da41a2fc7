"""The weekly cup: its bracket, the table at which a card is played, and a pair's result."""
