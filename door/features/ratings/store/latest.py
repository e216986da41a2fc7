"""What the triggers of format 3 keep in `latest_ratings`, for the audit to compare."""

# Beside max(), SQLite takes the other columns from the row that holds it.
LATEST_OF_EACH = "SELECT player, kind, max(season), settled, rating FROM ratings"
