"""The way in from a browser. Only a server with a web port imports it, and with it aiohttp."""
