"""Reading a built site without a browser."""

import json
import marshal
import zlib
from html.parser import HTMLParser

from diavolo.site import archives, page
from diavolo.site.languages import site_languages


class Page(HTMLParser):
    """Each element as a dict of its attributes, with its `tag` and the `text` that opens it."""

    def __init__(self, data):
        super().__init__()
        self.elements = [{"tag": "", "text": ""}]
        self.feed(data.decode())
        self.json = json.loads(self.find(id="page")[0]["text"]) if self.find(id="page") else None

    def handle_starttag(self, tag, attrs):
        self.elements.append({**dict(attrs), "tag": tag, "text": ""})

    def handle_data(self, data):
        self.elements[-1]["text"] += data

    def find(self, **wanted):
        return [each for each in self.elements if wanted.items() <= each.items()]

    def meta(self, name):
        return self.find(property=f"og:{name}")[0]["content"]

    @property
    def tab(self):
        return self.find(tag="title")[0]["text"].strip()


def generated(config):
    """A site's pages, images and first deals."""
    files = page.shared_files("r/", config)
    for language in site_languages(config):
        files |= page.language_files(language, "r/", "", config)
    return files


def python_files(tree):
    """What the wheel and the later packs hold between them."""
    files = {}
    for name, data in tree.items():
        if name.endswith(".pack"):
            files |= marshal.loads(zlib.decompress(data))
        elif name.endswith(".whl") and "/diavolo-" in name:
            files |= archives.unzipped(data)
    return files
