"""Presenting pages as data, which `door/server/web/static/parts/` draws in a browser."""

from door.ui.presenters.html.page import present

__all__ = ["present"]
