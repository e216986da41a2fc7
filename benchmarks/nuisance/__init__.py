"""What one caller can cost everyone else, whatever they repeat. Linux only."""
