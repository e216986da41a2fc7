"""The SSH port. Imported only when it is asked for."""

import warnings

with warnings.catch_warnings():
    # It names key types that cryptography has deprecated, which is no news for a sysop.
    warnings.simplefilter("ignore")
    import asyncssh  # noqa: F401
