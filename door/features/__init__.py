"""A folder for each feature. `door/app.py` lists them."""
