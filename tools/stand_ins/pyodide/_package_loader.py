"""Stands in for Pyodide's installer of packages. The page installs none."""

import sys
from collections import UserString

# Pyodide calls __str__ on these from JavaScript, so they cannot be plain strings.
SITE_PACKAGES = UserString("/lib/python{}.{}/site-packages".format(*sys.version_info))
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
