"""The processor's own bit instructions, standing in for those of `bits` in compiled code."""

from typing import Any

from llvmlite import binding, ir
from numba import config, types
from numba.extending import intrinsic, overload

from scorekeeper.play.heuristics import bits

REPLACED = (bits.count, bits.highest, bits.lowest, bits.nth)

_WORD = ir.IntType(64)
_ZERO_IS_DEFINED = ir.Constant(ir.IntType(1), 0)


def _instruction(emit: Any) -> Any:
    def typed(_context: Any, cards: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, args: emit(builder, *args)

    return intrinsic(typed)


_ones = _instruction(lambda builder, cards: builder.ctpop(cards))
_leading_zeros = _instruction(lambda builder, cards: builder.ctlz(cards, _ZERO_IS_DEFINED))
_trailing_zeros = _instruction(lambda builder, cards: builder.cttz(cards, _ZERO_IS_DEFINED))


def _typed_deposit(_context: Any, source: Any, mask: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        kind = ir.FunctionType(_WORD, [_WORD, _WORD])
        return builder.call(
            builder.module.declare_intrinsic("llvm.x86.bmi.pdep.64", (), kind), args
        )

    return types.int64(types.int64, types.int64), emit


_deposit: Any = intrinsic(_typed_deposit)


def _has_deposit() -> bool:
    if config.CPU_NAME or config.CPU_FEATURES is not None:  # type: ignore[attr-defined]
        return False  # Numba was told to compile for some other processor.
    try:
        return bool(binding.get_host_cpu_features().get("bmi2"))
    except RuntimeError:
        return False


def _nth_by_deposit(cards: int, n: int) -> Any:
    return _trailing_zeros(_deposit(1 << n, cards))


_nth = _nth_by_deposit if _has_deposit() else bits.nth

overload(bits.count)(lambda cards: lambda cards: _ones(cards))
overload(bits.highest)(lambda cards: lambda cards: 63 - _leading_zeros(cards))
overload(bits.lowest)(lambda cards: lambda cards: _trailing_zeros(cards))
overload(bits.nth, strict=False)(lambda cards, n: _nth)
