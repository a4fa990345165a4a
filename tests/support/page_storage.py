"""What `web/storage/` does, on a dict in place of IndexedDB. Browser tests cover the real one."""

import itertools
import json

READ_ON_REQUEST = "attempt/", "deal/", "result/"
BATCH_SIZE = 250
_conflict_names = itertools.count()


class PageStorage:
    def __init__(self, disk):
        self.disk = disk
        self.known = {}  # what Python has been sent, or has written

    def at_start(self):
        keys = [key for key in self.disk if not key.startswith(READ_ON_REQUEST)]
        return self._event(keys + self._conflicted_keys())["stored"]

    def read(self, prefixes):
        keys = [key for key in {**self.known, **self.disk} if key.startswith(tuple(prefixes))]
        return {**self._event(keys), "loaded": prefixes}

    def read_in_batches(self, prefix):
        keys = sorted(key for key in self.disk if key.startswith(prefix))
        for first in range(0, len(keys) + 1, BATCH_SIZE):
            is_last = first + BATCH_SIZE > len(keys)
            yield {**self._event(keys[first : first + BATCH_SIZE]), "loaded": [prefix] * is_last}

    def changes(self, keys=None):
        keys = {**self.known, **self.disk} if keys is None else keys
        changed = [key for key in keys if self.disk.get(key) != self.known.get(key)]
        return self._event(changed + self._conflicted_keys())

    def write(self, writes, expected, known=True):
        """Returns the keys that held something unexpected."""
        unexpected = []
        for key, text in writes.items():
            if known:
                self.known[key] = text
            if self.disk.get(key) not in (None, text, expected[key]) and key[:6] != "clock/":
                unexpected.append(key)
                if text is not None:
                    conflict = json.dumps({"text": text, "over": expected[key]})
                    self.disk[f"rival/{next(_conflict_names)}/{key}"] = conflict
            elif text is None:
                self.disk.pop(key, None)
            else:
                self.disk[key] = text
        return unexpected

    def _conflicted_keys(self):
        conflicts = [key for key in self.disk if key.startswith("rival/")]
        return conflicts + [key.split("/", 2)[-1] for key in conflicts]

    def _event(self, keys):
        stored, was = ({key: texts.get(key) for key in keys} for texts in (self.disk, self.known))
        self.known.update(stored)
        return {"type": "stored", "stored": stored, "previous": was}


def import_events(text, size=None):
    """As `web/dialogs/import-file.js` sends them."""
    size = size or len(text)
    try:
        contents = json.loads(text)
    except (ValueError, RecursionError):
        yield "import", {"size": size, "header": None}
        return
    contents = contents if isinstance(contents, dict) else {}
    sections = [contents.get("entries"), contents.get("aside")]
    is_whole = all(isinstance(section, dict) for section in sections)
    header = {
        "format": contents.get("format"),
        "version": contents.get("version"),
        "count": sum(map(len, sections)) if is_whole else None,
    }
    yield "import", {"size": size, "header": header}
    entries, aside = (
        [[key, it if isinstance(it, str) else json.dumps(it)] for key, it in section.items()]
        for section in (sections if is_whole else [{}, {}])
    )
    for first in range(0, max(len(entries), len(aside)), BATCH_SIZE):
        batch = slice(first, first + BATCH_SIZE)
        yield "import-entries", {"entries": entries[batch], "aside": aside[batch]}
