"""Accounts, calls, money, rounds and the calendar. It has no terminal, and knows no feature.

An operation on the data is a plain function whose first argument is a `Tx`. `Store` runs them for
callers, without making the event loop wait; `connect.transaction` runs them for the sysop.
"""
