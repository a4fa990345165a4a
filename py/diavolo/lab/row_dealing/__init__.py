"""Tools for Spider and Rouge et Noir. They all run a fast port of the searches to C."""
