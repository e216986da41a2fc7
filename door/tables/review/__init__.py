"""Going over the last round."""
