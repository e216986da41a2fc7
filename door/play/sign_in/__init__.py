"""What proves who a caller is: a password, a browser's session or an SSH key."""
