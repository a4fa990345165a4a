"""A site's IndexedDB, from any page of its origin."""

import json
import time
from urllib.parse import urljoin, urlsplit

from support.tab import Tab

_TRANSACT = """async ([name, writes]) => {
  const answer = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.transaction.abort(); // only the site may create it
  const database = await answer(opening);
  const entries = database.transaction("entries", "readwrite").objectStore("entries");
  for (const [key, text] of Object.entries(JSON.parse(writes))) entries.put(text, key);
  const [keys, texts] = await Promise.all([entries.getAllKeys(), entries.getAll()].map(answer));
  await new Promise((done) => (entries.transaction.oncomplete = done));
  database.close();
  return JSON.stringify(Object.fromEntries(keys.map((key, i) => [key, texts[i]])));
}"""
_EARLIER = """([prefix, writes]) => {
  for (const [key, text] of Object.entries(JSON.parse(writes))) localStorage[prefix + key] = text;
  const own = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, text]) => [key.slice(prefix.length), text]));
}"""


def _prefix(page, site):
    return f"diavolo:{urlsplit(urljoin(site or page.url, '.')).path}:"


def stored(page, site=None, put=None):
    """Every entry's text, after writing those of `put`."""
    name = _prefix(page, site) + "saves"
    return json.loads(page.evaluate(_TRANSACT, [name, json.dumps(put or {})]))


def earlier(page, site=None, put=None):
    """The same for localStorage, where the first release kept its entries."""
    return page.evaluate(_EARLIER, [_prefix(page, site), json.dumps(put or {})])


def own_save(page):
    return json.loads(stored(page)["attempt/" + page.evaluate("history.state.play")])


def until(holds, seconds=30):
    """Wait on a state that the page does not show."""
    deadline = time.monotonic() + seconds
    while not holds():
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)


def results(count):
    """A long past, as version 1 stored it: every other game won."""
    how = {"ms": 300_000, "moves": 200, "undone": False, "helped": False, "linked": False}
    return {
        f"result/{1_700_000_000_000 + nth:x}-000000": json.dumps(
            {"game": "diavolo", "deal": 100_000 + nth, "started": 1_700_000_000_000 + nth}
            | {"won": nth % 2 == 1, **how, "version": 1},
            separators=(",", ":"),
        )
        for nth in range(count)
    }


def attempts(count):
    """A long past in today's format. Every other result is a win.

    Each attempt goes through the stock three times over, which is legal in any deal, and is as
    long to store as a real game.
    """
    through_the_stock = " r ".join([" ".join("d" * 59)] * 3)
    steps = " @0 ".join([through_the_stock] * 3)
    tab = Tab(query="deal=1").play("d")
    save, result = (
        json.loads(tab.disk[f"{kind}/{tab.view['board']['play']}"])
        for kind in ("attempt", "result")
    )
    save |= {"steps": steps, "done": len(steps.split()), "moves": 179}
    past = {}
    for nth in range(1, count + 1):
        deal, won = 100_000 + nth, nth % 2 == 0
        orders = {"begun": nth, "held": nth, "ended": nth * won}
        past[f"attempt/diavolo/{deal}/a"] = json.dumps(save | {"deal": deal, "changed": nth})
        past[f"result/diavolo/{deal}/a"] = json.dumps(result | orders | {"deal": deal, "won": won})
    return past
