"""What the file's header says of it. Opening a file that is up to date needs no more than this."""

APPLICATION_ID = 0x44494345  # "DICE"
FORMAT = 4  # its `user_version`: the number of `schema.MIGRATIONS`
