"""The steps from each format of the database to the next. `schema.py` lists them in order."""
