"""Jupyter refuses a notebook that begins with a byte-order mark, as Windows' editors save it."""

import codecs
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jupyter_server.services.contents.fileio import FileManagerMixin
from jupyter_server.services.contents.largefilemanager import (
    AsyncLargeFileManager,
    LargeFileManager,
)

from gamecore.hosts.course.handout import is_notebook


class _PastTheMark(FileManagerMixin):
    @contextmanager
    def open(self, os_path: str, *args: Any, **kwargs: Any) -> Iterator[Any]:
        with super().open(os_path, *args, **kwargs) as file:
            if args == ("rb",) and is_notebook(os_path) and file.read(3) != codecs.BOM_UTF8:
                file.seek(0)
            yield file


class Contents(_PastTheMark, LargeFileManager):
    """For the app."""


class AsyncContents(_PastTheMark, AsyncLargeFileManager):  # type: ignore[misc]
    """For JupyterLab."""
