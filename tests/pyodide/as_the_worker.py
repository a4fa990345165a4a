"""In Pyodide: make the app as `web/python/start.js` does, from the files in this folder."""

import os
import zlib

import launch
from pyodide.ffi import to_js


def read(name):
    with open(f"/job/{name}", "rb") as file:
        return file.read()


def app(language="en"):
    parts = [name.removesuffix(".pack") for name in os.listdir("/job") if name.endswith(".pack")]
    words = zlib.decompress(read(f"{language}.words")).decode()
    return launch.app(words, parts, lambda part: to_js(read(f"{part}.pack")))
