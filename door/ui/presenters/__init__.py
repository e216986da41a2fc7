"""Each turns a page into what one kind of terminal is sent."""
