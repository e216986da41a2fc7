"""`sysop check`: holding the books and the rounds to each other."""
