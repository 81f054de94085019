"""Many records of one type, held by column, so that steps are fast and a table's columns are stated once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import MISSING, dataclass, fields
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Generic, Self, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
import polars as pl

Row = TypeVar("Row")

_COLUMN_TYPES = {int: pl.Int64(), float: pl.Float64(), bool: pl.Boolean(), str: pl.String()}


@dataclass(frozen=True, eq=False)
class Table(Generic[Row]):
    """`frame` has a column for each field of the dataclass `row`. A column that is left out gets the field's default.

    Other columns are dropped, so a step can wrap the frame that it worked on.
    """

    row: ClassVar[Any]
    frame: pl.DataFrame

    def __post_init__(self) -> None:
        types = _schema(self.row)
        defaults = {
            field.name: column([field.default], types[field.name]).new_from_index(0, len(self.frame))
            for field in fields(self.row)
            if field.default is not MISSING and field.name not in self.frame
        }
        complete = self.frame.with_columns(**defaults)
        object.__setattr__(self, "frame", complete.select(pl.col(name).cast(kind) for name, kind in types.items()))

    @classmethod
    def of(cls, rows: Iterable[Row] = ()) -> Self:
        rows, types = list(rows), _schema(cls.row)
        return cls(pl.DataFrame({name: column([getattr(row, name) for row in rows], types[name]) for name in types}))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(pl.read_parquet(path, glob=False))

    def save(self, path: Path) -> None:
        self.frame.rechunk().write_parquet(
            path, statistics=False
        )  # in one piece, so that the bytes are always the same

    def __len__(self) -> int:
        return len(self.frame)

    def __iter__(self) -> Iterator[Row]:
        return map(self._record, self.frame.iter_rows())

    def __getitem__(self, place: int) -> Row:
        return self._record(self.frame.row(place))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.frame.equals(other.frame)

    def _record(self, cells: tuple[Any, ...]) -> Row:
        record: Row = self.row(*[tuple(cell) if type(cell) is list else cell for cell in cells])
        return record


def column(cells: Sequence[Any], kind: pl.DataType) -> pl.Series:
    """As `pl.Series`, which is ten times slower on cells that are lists."""
    if not isinstance(kind, pl.List):
        return pl.Series(cells, dtype=kind)
    items = pl.Series([item for cell in cells for item in cell], dtype=kind.inner)
    owners = np.repeat(np.arange(len(cells)), [len(cell) for cell in cells]) if len(items) else np.arange(0)
    lists = pl.DataFrame({"row": owners, "items": items}).group_by("row").agg("items")
    every_row = pl.DataFrame({"row": np.arange(len(cells))}).join(lists, on="row", how="left", maintain_order="left")
    return every_row["items"].fill_null(pl.lit([], kind))


@cache
def _schema(row: type) -> dict[str, pl.DataType]:
    return {name: _column_type(hint) for name, hint in get_type_hints(row).items()}


def _column_type(hint: Any) -> pl.DataType:
    """Of `T`, `T | None` or `tuple[T, ...]`."""
    if get_origin(hint) is tuple:
        return pl.List(_column_type(get_args(hint)[0]))
    return _COLUMN_TYPES[get_args(hint)[0] if get_args(hint) else hint]
