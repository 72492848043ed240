"""A language's translations of the notebooks, in a .po file."""

import difflib
import io
import re
from collections import Counter
from dataclasses import replace

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

_HEADER = "# The notebooks. See docs/development/languages.md before you translate."


def places_around(place):
    """From the narrowest: `notebook#cell#2` for a text's second time there, its cell, its file."""
    parts = place.split("#")
    return ["#".join(parts[:length]) for length in range(len(parts), 0, -1)]


class Catalogue:
    """Looks messages up, and so learns which ones the notebooks have today."""

    def __init__(self, path, language):
        self.path = path
        if path.exists():
            self._saved = read_po(io.BytesIO(path.read_bytes()), language, abort_invalid=True)
        else:
            self._saved = Catalog(language, header_comment=_HEADER, project="gamecore", fuzzy=False)
        self._entries = {(entry.id, entry.context): entry for entry in self._saved if entry.id}
        self._places = {}
        self._notes = {}

    def look_up(self, english, place, note=None):
        """The translation that has the narrowest context for this place. Empty if there is none."""
        keys = ((english, context) for context in places_around(place))
        key = next((key for key in keys if key in self._entries), (english, None))
        self._places.setdefault(key, {})[place.rpartition("#")[0]] = None
        if note:
            self._notes.setdefault(key, note)
        entry = self._entries.get(key)
        return entry.string if entry and not entry.fuzzy else ""

    def left_over(self):
        return [entry for key, entry in self._entries.items() if key not in self._places]

    def updated(self):
        """The file's content, with the messages that were looked up and in their order."""
        new = Catalog(header_comment=self._saved.header_comment, fuzzy=False)
        new.mime_headers = self._saved.mime_headers
        gone = self.left_over()
        for key, places in self._places.items():
            entry = new.add(key[0], context=key[1], locations=[(place, None) for place in places])
            entry.flags.clear()
            entry.auto_comments = [self._notes[key]] if key in self._notes else []
            if old := self._entries.get(key) or _most_like(key[0], gone):
                entry.string, entry.user_comments = old.string, old.user_comments
                if old.fuzzy:
                    entry.flags, entry.auto_comments = {"fuzzy"}, old.auto_comments
                elif key not in self._entries:
                    entry.flags, entry.auto_comments = {"fuzzy"}, [f"The English was: {old.id}"]
        write_po(file := io.BytesIO(), new, width=0, include_lineno=False)
        return file.getvalue()


def _most_like(english, entries):
    """So that a sentence which was reworded keeps its translation, as a draft."""
    translated = {entry.id: entry for entry in entries if entry.string}
    return next(map(translated.get, difflib.get_close_matches(english, translated, 1)), None)


class CellTranslator:
    """Translates the messages of one cell. Where it cannot, it notes why and gives the English."""

    def __init__(self, catalogue, place, code):
        self._catalogue, self._place, self._code = catalogue, place, code
        self._times = Counter()
        self.missing, self.refused = [], []

    def __call__(self, english, note=None):
        self._times[english] += 1
        found = self._catalogue.look_up(english, f"{self._place}#{self._times[english]}", note)
        if not found:
            self.missing.append(english)
        return found or english

    def string(self, english, within):
        """`within` is the f-string that has it in a field, if there is one."""
        if english.text in self._code:
            return english.text
        text = self(english.text, within and f"A part of: {' '.join(within.split())}")
        if fault := _fault(english, replace(english, text=text), within):
            self.refused.append(f"The translation of “{english.text}” {fault}.")
            return english.text
        return text


def _fault(english, translation, within):
    lacks = ", ".join(sorted(english.placeholders - translation.placeholders))
    adds = ", ".join(sorted(translation.placeholders - english.placeholders))
    if lacks:
        return f"lacks {lacks}" + (f", and has {adds} instead" if adds else "")
    if adds or translation.has_a_lone_brace:
        advice = ". Double a brace that is to be shown" if english.formatted else ""
        return f"has {adds or 'a lone brace'}, which the English has not{advice}"
    if within and re.search(r"""['"\\\n\r\t]""", translation.text):
        return "stands in a placeholder, so it can have no straight quote, \\ or line break"
    return None
