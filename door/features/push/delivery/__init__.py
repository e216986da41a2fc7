"""Getting a notice to a browser. Only a server with a web port loads this, and its libraries."""
