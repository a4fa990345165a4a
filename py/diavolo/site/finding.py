"""What leads a crawler or a visitor to each language's pages."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from html import escape
from urllib.parse import quote
from xml.etree import ElementTree

from diavolo.site.editions import Edition

SITEMAP = "sitemap.xml"


def origin(url: str) -> str:
    return "/".join(url.split("/")[:3])


def sitemap(url: str, paths: Iterable[str]) -> str:
    """The pages that are worth finding, given by their addresses from the site's root."""
    urlset = ElementTree.Element("urlset", xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    for path in paths:
        escaped = origin(url) + quote((url + path).removeprefix(origin(url)), safe="/%:@&=+,;")
        ElementTree.SubElement(ElementTree.SubElement(urlset, "url"), "loc").text = escaped
    ElementTree.indent(urlset)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(urlset, "unicode")}\n'


def head_links(page: str, own: Edition, editions: Sequence[Edition], url: str | None) -> str:
    """Crawlers want whole addresses, which only a build that knows the site's can give."""

    def link(relation: str, edition: Edition) -> str:
        address = (url or own.up) + edition.path(page) or "./"
        return f'<link rel={relation} href="{escape(address)}">'

    others = {edition.code: edition for edition in editions}
    others["x-default"] = next(edition for edition in editions if not edition.folder)
    alternates = [link(f'"alternate" hreflang="{code}"', each) for code, each in others.items()]
    return "\n".join([link('"canonical"', own), *(alternates if len(editions) > 1 else ())])


def footer_links(page: str, own: Edition, editions: Sequence[Edition]) -> str:
    """These need no script, and no reading of the page's own language."""
    links = "".join(
        f'<li><a href="{own.up + each.path(page) or "./"}" lang="{each.code}"'
        f' hreflang="{each.code}"{" aria-current=page" * (each == own)}>'
        f"{escape(each.name)}</a></li>"
        for each in editions
    )
    label = escape(own.voice.say("page.language"))
    return f'<nav id="languages" aria-label="{label}"><ul>{links}</ul></nav>\n' * (
        len(editions) > 1
    )
