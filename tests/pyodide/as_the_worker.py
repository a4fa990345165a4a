"""In Pyodide: make the app as `web/python/start.js` does, from the files in this folder."""

import os
import zlib

import launch
from pyodide.ffi import to_js


def read(name):
    with open(f"/job/{name}", "rb") as file:
        return file.read()


def app(language="en"):
    assert all(launch.unpack(to_js(read(name))) for name in os.listdir("/job") if ".pack" in name)
    words = zlib.decompress(read(f"{language}.words")).decode()
    return launch.app(words, [])
