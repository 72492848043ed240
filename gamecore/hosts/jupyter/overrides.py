"""Insides of jupyter_server, Voilà: two of their ways of reading a notebook, put right."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jupyter_server.services.contents.fileio import FileManagerMixin
from jupyter_server.services.contents.largefilemanager import (
    AsyncLargeFileManager,
    LargeFileManager,
)
from voila.exporter import VoilaMarkdownRenderer

from gamecore.hosts.course.handout import is_notebook


class LinkedPictures(VoilaMarkdownRenderer):
    """Voilà looks for a picture from the root folder, and fails the page on one that has "../"."""

    def image(self, text: str, url: str, title: str | None = None) -> Any:
        return super(VoilaMarkdownRenderer, self).image(text, url, title)


class _SkipsByteOrderMark(FileManagerMixin):
    """Jupyter refuses a notebook that begins with one, as Windows' editors save it."""

    @contextmanager
    def open(self, os_path: str, *args: Any, **kwargs: Any) -> Iterator[Any]:
        with super().open(os_path, *args, **kwargs) as file:
            if args == ("rb",) and is_notebook(os_path) and file.read(3) != codecs.BOM_UTF8:
                file.seek(0)
            yield file


class Contents(_SkipsByteOrderMark, LargeFileManager):
    """For the app."""


class AsyncContents(_SkipsByteOrderMark, AsyncLargeFileManager):  # type: ignore[misc]
    """For JupyterLab."""
