"""A hint for kernels that jump about in arrays far larger than the processor's cache."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function, int32_t, voidptr_t
from numba.extending import intrinsic
from numpy.typing import NDArray


def _prefetch(typing_context: Any, array: Any, index: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = builder.gep(context.make_array(array)(context, builder, arguments[0]).data, [arguments[1]])
        function_type = ir.FunctionType(ir.VoidType(), [voidptr_t, int32_t, int32_t, int32_t])
        function = get_or_insert_function(builder.module, function_type, "llvm.prefetch.p0")
        for_reading, in_every_cache, as_data = int32_t(0), int32_t(3), int32_t(1)
        builder.call(function, [builder.bitcast(address, voidptr_t), for_reading, in_every_cache, as_data])

    return types.void(array, types.intp), generate


# In a kernel, `prefetch(array, index)` starts to load `array[index]`. An index out of range does no harm.
prefetch = cast(Callable[[NDArray[Any], int], None], intrinsic(_prefetch))
