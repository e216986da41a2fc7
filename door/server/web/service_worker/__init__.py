"""The service worker, which shows notifications, and a page for when the hall cannot be reached."""
