"""Where the hall is willing to post. A caller names the address, so it could be anything."""

import re

from door.base.config import Push

# Google's, Mozilla's, Apple's and Microsoft's.
_BROWSERS_OWN = re.compile(
    r"""https://(
          fcm\.googleapis\.com
        | jmt\d{1,3}\.google\.com
        | ([a-z0-9-]{1,63}\.){0,3}(push\.services\.mozilla | push\.apple | notify\.windows)\.com
    )""",
    re.ASCII | re.VERBOSE,
)
# Far stricter than a URL's grammar, so that no two parsers can find different hosts in it.
_ENDPOINT = re.compile(r"(https?://[a-z0-9.:\[\]-]+)/[\w.~%!$&'()*+,;=:@/?-]{1,2000}", re.ASCII)


def service_of(endpoint: str, settings: Push) -> str | None:
    """The origin of its push service; None unless that is one to which the hall may post."""
    if not (found := _ENDPOINT.fullmatch(endpoint)):
        return None
    origin = found[1]
    if origin.startswith("https:"):
        origin = origin.removesuffix(":443")
    return origin if _BROWSERS_OWN.fullmatch(origin) or origin in settings.services else None
