"""Deflate, by isal where it is installed: it packs a board several times as fast as zlib."""

import zlib
from importlib import import_module
from types import ModuleType


def _quickest() -> ModuleType:
    try:
        return import_module("isal.isal_zlib")
    except ImportError:
        return zlib


deflate = _quickest()
HAS_ISAL = deflate is not zlib
