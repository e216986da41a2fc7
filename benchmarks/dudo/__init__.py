"""Games of Dudo between strategies, and the simple rivals that Old Hoot is measured against."""
