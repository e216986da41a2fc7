"""One call as every screen sees it: where the caller is, what they see, and what they type."""
