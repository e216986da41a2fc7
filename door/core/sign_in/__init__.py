"""What proves who a caller is: a board's word, a password, a session or an SSH key."""
