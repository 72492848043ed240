"""Files as a teacher's spreadsheet would save them."""

import io
import zipfile

import openpyxl


def lines(table):
    """A table written on one line, with " / " between its rows."""
    return table.replace(" / ", "\n").encode() if isinstance(table, str) else table


def read(kind, table, picks=None):
    return kind.read(kind.sheets_in(lines(table)), picks or {})


def answered(kind, table, picks):
    """The values, once these very questions have been asked in this order, and none counted."""
    given = {}
    for key, answer in picks.items():
        reading = read(kind, table, given)
        assert reading.question and (reading.question.key, reading.values) == (key, [])
        assert key == "columns" or answer in reading.question.options
        given[key] = answer
    return read(kind, table, given).values


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(book, *changes):
    """The workbook with its XML changed, to what openpyxl itself would not write."""
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for old, new in changes:
        assert any(old in part for part in parts.values())
        parts = {name: part.replace(old, new) for name, part in parts.items()}
    return zipped(parts)


def workbook(*sheets, merged=()):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        for area in merged:
            sheet.merge_cells(area)
    book.save(file)
    return file.getvalue()
