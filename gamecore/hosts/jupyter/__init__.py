"""What every Jupyter server of ours shares, and JupyterLab and Binder."""
