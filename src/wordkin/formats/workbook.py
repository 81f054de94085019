"""A table as a workbook, for people. A spreadsheet opens its text as text: `=1+1` is no formula, nor `1-2` a date.

openpyxl would take ten times as long, and put the time of day in the file.
"""

from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import polars as pl

from wordkin.formats.by_column import joined, write_texts, xml_text

_MOST_ROWS, _MOST_LETTERS = 1_000_000, 32_000  # of a sheet and of a cell, in Excel
_WIDEST = 60
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN = f'xmlns="{_SCHEMAS}/spreadsheetml/2006/main"'
_RELATIONSHIPS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE = "application/vnd.openxmlformats-"


def write_workbook(table: pl.DataFrame, path: Path) -> None:
    """A table too long for a sheet goes on in the next."""
    sheets = list(table.iter_slices(_MOST_ROWS)) or [table]
    numbers = range(1, len(sheets) + 1)
    parts = {"/xl/workbook.xml": "sheet.main"} | {f"/xl/sheet{number}.xml": "worksheet" for number in numbers}
    types = (
        f'<Override PartName="{part}" ContentType="{_TYPE}officedocument.spreadsheetml.{kind}+xml"/>'
        for part, kind in parts.items()
    )
    tabs = (f'<sheet name="Sheet{number}" sheetId="{number}" r:id="r{number}"/>' for number in numbers)
    files = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">'
        f'<Default Extension="rels" ContentType="{_TYPE}package.relationships+xml"/>{"".join(types)}</Types>',
        "_rels/.rels": _relationships("officeDocument", ["xl/workbook.xml"]),
        "xl/workbook.xml": f'<workbook {_MAIN} xmlns:r="{_RELATIONSHIPS}"><sheets>{"".join(tabs)}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": _relationships("worksheet", [f"sheet{number}.xml" for number in numbers]),
    }
    with ZipFile(path, "w") as archive:
        for name, text in files.items():
            archive.writestr(_member(name), text)
        for number, sheet in zip(numbers, sheets, strict=True):
            with archive.open(_member(f"xl/sheet{number}.xml"), "w") as file:
                file.write(_sheet_head(sheet).encode())
                for rows in (pl.DataFrame({name: [name] for name in sheet.columns}), sheet):
                    write_texts(rows, joined("<row>", *map(_cell, rows.schema.items()), "</row>"), file)
                file.write(b"</sheetData></worksheet>")


def _member(name: str) -> ZipInfo:
    member = ZipInfo(name)  # with no time of its own
    member.compress_type = ZIP_DEFLATED
    return member


def _relationships(kind: str, targets: list[str]) -> str:
    each = (
        f'<Relationship Id="r{n}" Type="{_RELATIONSHIPS}/{kind}" Target="{to}"/>' for n, to in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(each)}</Relationships>'


def _sheet_head(sheet: pl.DataFrame) -> str:
    """The header stays in sight, and a column is as wide as most of its cells."""
    lengths = sheet.select(pl.all().cast(str).str.len_chars().quantile(0.9).fill_null(0)).row(0, named=True)
    widths = (min(_WIDEST, max(length, len(name)) + 3) for name, length in lengths.items())
    columns = "".join(
        f'<col min="{n}" max="{n}" width="{width}" customWidth="1"/>' for n, width in enumerate(widths, 1)
    )
    view = '<sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" state="frozen"/></sheetView>'
    return f"<worksheet {_MAIN}><sheetViews>{view}</sheetViews><cols>{columns}</cols><sheetData>"


def _cell(column: tuple[str, pl.DataType]) -> pl.Expr:
    name, kind = column
    text = pl.col(name).cast(str)
    if kind.is_numeric():
        return ("<c><v>" + text + "</v></c>").fill_null("<c/>")
    inline = (
        '<c t="inlineStr"><is><t xml:space="preserve">' + xml_text(text.str.slice(0, _MOST_LETTERS)) + "</t></is></c>"
    )
    return inline.fill_null("<c/>")
