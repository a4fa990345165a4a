"""Modules that run inside Pyodide, during the build or in the browser."""
