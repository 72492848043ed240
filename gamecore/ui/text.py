"""Sentences that every panel may show."""

NOT_RUNNING = (
    "“{title}” is not running yet. In JupyterLab, open the Run menu and press Run All Cells."
)
NOT_RUNNING_IN_APP = "“{title}” is loading. If nothing comes, reload this page."
PLAIN_FORM = "[{title}]"
STOPPED = "Python was restarted, so this has stopped. Open the Run menu and press Run All Cells."
STOPPED_IN_APP = "This page has stopped. Reload it to start again."
SILENT = (
    "Waiting for Python… If this stays, check your connection and reload the page. "
    "Then open the Run menu and press Run All Cells."
)
SILENT_IN_APP = "Waiting for Python… If this stays, check your connection and reload the page."
FAULT = (
    "Sorry, something went wrong in our program. It is not your fault. "
    "Try again, or show your teacher this: {error}"
)
PROGRESS = "Working…"
CHART_POINT = "{label}: {value}"
CHART_EXACT_AND_SEEN = "{label}: exact {exact}, seen {seen}"
EXACT = "exact"
SEEN = "seen so far"
BAND = "95% band of chance"
