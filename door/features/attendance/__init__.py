"""Who calls, on which days and from where: for the sysop alone."""
