"""A pytest plugin that keeps bytecode, whatever the environment says.

Without it every worker compiles every test, and every child process the whole hall.
"""

import os
import sys

sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
