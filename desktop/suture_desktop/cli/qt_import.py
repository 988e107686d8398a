"""Importing PySide, less the work that it does at every start and that Suture seldom needs."""

import builtins
from typing import Any

# PySide compiles these from source each time, which takes a tenth of our start. They write its
# type stubs, and word the error for a wrong argument. Its C++ reads `mapping`, which cannot wait.
_PUT_OFF = tuple(
    f"shibokensupport/signature/{name}.py"
    for name in ("parser", "layout", "lib/enum_sig", "lib/pyi_generator")
)
# A module that runs its real source once something is wanted of it.
_STAND_IN = """
def __getattr__(name):
    import sys
    del globals()["__getattr__"]
    exec(compile({source!r}, {file!r}, "exec"), globals())
    return getattr(sys.modules[__name__], name)
"""


def import_qt() -> None:
    usual = builtins.compile

    def putting_off(source: Any, file: Any, *rest: Any, **named: Any) -> Any:
        source = _STAND_IN.format(source=source, file=file) if file in _PUT_OFF else source
        return usual(source, file, *rest, **named)

    builtins.compile = putting_off  # type: ignore[assignment]
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.compile = usual
    # It also hooks `import`, to read every module's source for `from __feature__ import`.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
