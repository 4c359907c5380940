"""A match's format is a policy. Each module here that has a `FORMAT` adds one."""

import pkgutil
from importlib import import_module

from vabank.table.formats.base import Format
from vabank.table.settings import Settings

__all__ = ["FORMATS", "Format", "format_of"]


def _find_formats() -> dict[str, Format]:
    modules = (import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {module.FORMAT.name: module.FORMAT for module in modules if hasattr(module, "FORMAT")}


FORMATS = _find_formats()


def format_of(settings: Settings) -> Format:
    return FORMATS[settings.format]
