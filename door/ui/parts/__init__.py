"""Every kind of part that a page can have. A screen picks among them, and adds only scenery."""
