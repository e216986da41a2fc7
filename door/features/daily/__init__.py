"""The Daily: one attempt a day, on the same dice for everyone."""
