from tests.desk.conftest import hall, settings

__all__ = ["hall", "settings"]
