import sys

import pytest

from gamecore import GameError
from gamecore.classroom import Flicks, Record, read_flicks, read_record
from gamecore.classroom.files.decoding import decoded
from gamecore.classroom.real_data.flicks import flicks_csv
from gamecore.classroom.school.record import stored_record

TRICKY = ["ä", "ß", "≈", "Ã¤", "✓", "½", "é", "👍", "+AOQ-", "~{", "<meta charset=cp1252> ä"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]


@pytest.mark.parametrize("text", TRICKY)
def test_our_own_files_are_never_taken_for_another_encoding(text):
    for written in (text, f"a{text}", f"1,{text}\n", "plain\n" * 50_000 + text):
        assert decoded(written.encode()) == written
    record = Record(1)
    record.write("exit", "Why?", text)
    assert read_record(record.as_text().encode()).written["exit"].answer == text
    assert read_flicks(flicks_csv([Flicks(40, 2, 1, f"a{text}")]))[0].name == f"a{text}"


def test_a_stored_answer_file_opens_without_chardet(monkeypatch):
    record = Record(1)
    record.write("exit", "Why?", "≈ ½")
    monkeypatch.setitem(sys.modules, "chardet", None)
    for stored in (record.as_text(), "\ufeff" + record.as_text().replace("\n", "\r\n")):
        assert stored_record(stored.encode()).as_text() == record.as_text()


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("name", ["Zoë", "Müller", "Groß", "René", "O’Neil", "Özil"])
def test_what_todays_programs_write_is_read(name, encoding):
    table = f"Name;Abstand;Versuche;Treffer\r\n{name};20;10;9\r\n"
    assert decoded(table.encode(encoding)) == table.replace("\r", "")


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x81", b"%PDF-1.4 x"])
def test_what_is_no_text_is_refused(data):
    with pytest.raises(GameError, match="kind of file"):
        decoded(data)
