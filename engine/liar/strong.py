"""The strongest opponent."""

from engine.liar.sensible import moves

__all__ = ["moves"]
