"""More processes, for a hall too full for one core.

The first process accepts every connection, so its limits hold for the whole hall. It hands some
of the telnet, rlogin and node sockets to workers. To the database a worker is one more process,
as a door is. What is counted in memory, such as wrong passwords, a worker asks of the first.
"""
