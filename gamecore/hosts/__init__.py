"""Where the notebooks run. Only this folder knows the insides of Jupyter, Voilà and JupyterLite."""
