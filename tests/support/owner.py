"""An owner's `site.toml`, and the pictures that it names."""

import struct
import zlib

# Were this put into a page as markup, its script and its style would act there.
LOGO = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><style>body{display:none}</style>'
    '<script>parent.intruded=1</script><circle cx="5" cy="5" r="5" fill="#d80"/></svg>'
)
TITLE = 'Tom & "Zoë" </script><b>$5 {cards}'
SITE_TOML = f"""\
title = '{TITLE}'
contact = "cards@example.org"
url = "https://example.org/tom&zoë"
games = ["klondike", "klondike-3"]
felt = "green"
logo = "art/logo.svg"
icons = ["art/icon-512.png", "art/icon-32.png"]
preview = "art/preview.png"
links = [{{ text = "<i>Terms</i>", url = '../terms.html?a=1&b="2"' }}]
"""


def png(width, height):
    def chunk(kind, body):
        return struct.pack(f">I{len(body) + 4}sI", len(body), kind + body, zlib.crc32(kind + body))

    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress((b"\0" + b"\x80" * width) * height))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def write_config(folder, text=SITE_TOML):
    art = folder / "art"
    art.mkdir(parents=True, exist_ok=True)
    for name in ("logo.svg", "icon.svg"):
        (art / name).write_text(LOGO)
    for size in (32, 512):
        (art / f"icon-{size}.png").write_bytes(png(size, size))
    (art / "preview.png").write_bytes(png(1200, 630))
    (folder / "site.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / "site.toml"
