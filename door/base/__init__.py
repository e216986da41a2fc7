"""What every layer needs: settings, text, names, errors and the log."""
