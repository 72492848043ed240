"""The widgets. Nothing else in `gamecore` imports ipywidgets or ipycanvas."""
