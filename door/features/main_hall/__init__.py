"""The main hall: its menu, and the noticeboard of who is on and what has happened."""
