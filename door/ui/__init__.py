"""What a page and a prompt are made of, the keys that answer them, and their presenters."""
