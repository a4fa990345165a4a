"""Writes `sitemap.xml`, which lists the site's pages for search engines."""

from __future__ import annotations

from collections.abc import Iterable
from urllib.parse import quote
from xml.etree import ElementTree

SITEMAP_FILE = "sitemap.xml"


def origin(url: str) -> str:
    return "/".join(url.split("/")[:3])


def sitemap_xml(url: str, paths: Iterable[str]) -> str:
    """`url` is the site's root, and `paths` are relative to it."""
    urlset = ElementTree.Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for path in paths:
        escaped = origin(url) + quote((url + path).removeprefix(origin(url)), safe="/%:@&=+,;")
        ElementTree.SubElement(ElementTree.SubElement(urlset, "url"), "loc").text = escaped
    ElementTree.indent(urlset)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(urlset, "unicode")}\n'
