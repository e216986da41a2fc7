"""Running as a door under a BBS, and each host's set-up."""
