"""Packs the page's module."""

import lzma
from typing import Any


def packed(array: Any, effort: int) -> bytes:
    """Of a JavaScript array of bytes. The page's decoder knows no check but this one."""
    return lzma.compress(array.to_bytes(), check=lzma.CHECK_CRC32, preset=effort)
