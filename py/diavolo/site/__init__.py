"""Builds the static site: fetches and trims Pyodide, packs the wheel, and writes the pages."""
