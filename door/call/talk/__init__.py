"""What the house's players say: when, in `talker`, and their lines, a file each."""
