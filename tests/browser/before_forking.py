"""The last import of the process from which forking.py takes its kernels."""

import gc

import ipywidgets

ipywidgets.register_comm_target()  # It does this by itself only if a kernel imports it.
gc.freeze()
