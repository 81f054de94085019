"""The decorator for compiled kernels and a hint for them: all that uses numba's internals, and the reason for its pin.

numba's own cache misses an edit to a callee in another file, and numbers its files through an index that two jobs
can overwrite for each other. Here each file is named by a hash of all that went into it, and appears atomically.
"""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core.caching import NullCache
from numba.core.cgutils import get_or_insert_function, int32_t, voidptr_t
from numba.core.compiler import CompileResult
from numba.core.runtime.nrt import rtsys
from numba.core.serialize import dumps
from numba.extending import intrinsic
from numpy.typing import NDArray

from wordkin.cache import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile `function` at its first call, or load it from the cache. It runs without the GIL: see `threads.py`."""
    dispatcher = numba.jit(**_OPTIONS)(function)
    dispatcher._cache = _KernelCache(function)
    return cast(Function, dispatcher)


def _prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = builder.gep(context.make_array(array)(context, builder, arguments[0]).data, [arguments[1]])
        function_type = ir.FunctionType(ir.VoidType(), [voidptr_t, int32_t, int32_t, int32_t])
        function = get_or_insert_function(builder.module, function_type, "llvm.prefetch.p0")
        for_reading, in_every_cache, as_data = int32_t(0), int32_t(3), int32_t(1)
        builder.call(function, [builder.bitcast(address, voidptr_t), for_reading, in_every_cache, as_data])

    return numba.void(array, numba.intp), generate


# In a kernel, `prefetch(array, index)` starts to load `array[index]`. An index out of range does no harm.
prefetch = cast(Callable[[NDArray[Any], int], None], intrinsic(_prefetch))


class _KernelCache(NullCache):
    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            payload = pickle.loads(self._path(sig, target_context).read_bytes())
        except (OSError, EOFError, pickle.UnpicklingError):
            return None
        # numba would load its whole compiler here, which takes longer than most runs. Machine code needs only this.
        rtsys.initialize(target_context)
        return CompileResult._rebuild(target_context, *payload)

    def save_overload(self, sig: Any, cres: Any) -> None:
        if cres.library.has_dynamic_globals:  # addresses that hold in this process alone
            return
        path = self._path(sig, cres.target_context)
        draft = path.with_name(f".{os.urandom(16).hex()}")
        with suppress(OSError):  # with nowhere to write, each run compiles
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(dumps(cres._reduce()))
            draft.replace(path)

    def _path(self, signature: Any, context: Any) -> Path:
        compiler = (sys.version, numba.__version__, np.__version__, _OPTIONS, os.getenv("NUMBA_BOUNDSCHECK"))
        processor = context.codegen().magic_tuple()
        key = repr((compiler, processor, str(signature), list(_ingredients(self._function, set()))))
        return cache_folder() / "kernels" / f"{self._function.__name__}-{sha256(key.encode()).hexdigest()[:32]}"


def _ingredients(value: Any, seen: set[Any]) -> Iterator[object]:
    """A kernel's code, and that of every kernel and constant it names, as loaded: files may have changed since."""
    value = getattr(value, "__wrapped__", value)
    if isinstance(value, np.ndarray):
        yield value.dtype, value.shape, value.tobytes()
    elif isinstance(value, CodeType):
        yield value.co_code, value.co_names, value.co_varnames
        yield from _ingredients(value.co_consts, seen)
    elif isinstance(value, tuple):
        yield [list(_ingredients(item, seen)) for item in value]
    elif not hasattr(value, "__code__"):
        yield getattr(value, "__name__", None) or repr(value), getattr(value, "_fields", None)
    else:
        yield value.__module__, value.__qualname__
        if value not in seen:
            seen.add(value)
            enclosed = tuple(cell.cell_contents for cell in value.__closure__ or ())
            named = tuple(_named_values(value.__globals__, _names(value.__code__), set()))
            yield from _ingredients((value.__code__, value.__defaults__, enclosed, named), seen)


def _names(code: CodeType) -> list[str]:
    inner = [name for constant in code.co_consts if isinstance(constant, CodeType) for name in _names(constant)]
    return [*code.co_names, *inner]


def _named_values(namespace: dict[str, Any], names: list[str], seen: set[ModuleType]) -> Iterator[object]:
    for value in (namespace[name] for name in names if name in namespace):
        yield value
        if isinstance(value, ModuleType) and value not in seen and not value.__name__.startswith(("numpy", "numba")):
            yield from _named_values(vars(value), names, seen | {value})
