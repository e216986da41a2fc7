from tests.sysop.conftest import hall, settings

__all__ = ["hall", "settings"]
