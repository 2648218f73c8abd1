"""How the search is compiled, and where the machine code is kept."""

from __future__ import annotations

from collections.abc import Callable
from hashlib import blake2b
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Compiled code only borrows arrays, so it can do without reference counts, which are slow.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_HELPER_OPTIONS: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": True}
_SOURCES = b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
_VERSION = blake2b(_SOURCES, digest_size=6).hexdigest()


def helper(function: Function) -> Function:
    """Compile a function that only compiled code may call."""
    return cast(Function, njit(**_HELPER_OPTIONS)(function))


def entry_point(function: Function) -> Function:
    """Compile a function that Python calls, and keep the result for the next process.

    Numba writes beside the source or, where that is read-only, in the user's cache folder.
    """
    # Numba would notice a change to this function's own file, but not to its helpers' files.
    function.__qualname__ += f"_{_VERSION}"
    try:
        return cast(Function, njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:
        # Neither folder can be written to, so each process compiles for itself.
        return cast(Function, njit(nogil=True, **_OPTIONS)(function))
