"""The sysop's settings. config.toml explains each one."""

from door.base.config.load import load_config, starter_text
from door.base.config.settings import Board, Config, League, Limits, Node

__all__ = ["Board", "Config", "League", "Limits", "Node", "load_config", "starter_text"]
