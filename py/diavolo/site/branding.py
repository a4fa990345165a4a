"""The owner's logo, icons, link preview and footer, with Diavolo's own as the defaults."""

from __future__ import annotations

from html import escape
from urllib.parse import urlsplit

from diavolo.app.protocol.json_text import Json
from diavolo.site.config import MIN_APP_ICON_SIZE, Config
from diavolo.site.deck import LOGO_SVG, icon_files
from diavolo.site.images import MIME_TYPES, Image

_DEFAULT_PREVIEW = "preview.png"


def image_files(config: Config, assets: str) -> dict[str, bytes]:
    icons = icon_files()
    preview = icons.pop(_DEFAULT_PREVIEW)
    logo = {f"{assets}logo.{config.logo.format}": config.logo.data} if config.logo else {}
    return {
        **({_icon_path(icon): icon.data for icon in config.icons} or icons),
        _preview_path(config): config.preview.data if config.preview else preview,
        **logo,
    }


def template_values(config: Config, assets: str, to_root: str) -> dict[str, str]:
    """Values for the templates. Even an SVG logo goes in an <img>, where its scripts can't run."""
    logo = config.logo and f'<img class="logo" src="{assets}logo.{config.logo.format}" alt="">'
    name = config.title and f'\n<meta property="og:site_name" content="{escape(config.title)}">'
    return {
        "logo": logo or LOGO_SVG,
        "icons": _icon_links(config.icons, to_root),
        "preview": escape((config.url or to_root) + _preview_path(config)),
        "site_name": name or "",
        "felt": f' data-felt="{config.felt}"' if config.felt else "",
        "owner": _footer(config, to_root),
    }


def manifest_icons(config: Config, to_root: str) -> list[Json]:
    """An owner's icon is not marked "maskable", because a launcher would then crop it."""
    png = {"type": MIME_TYPES["png"]}
    return [
        {"src": to_root + _icon_path(icon), "sizes": _sizes(icon), "type": MIME_TYPES[icon.format]}
        for icon in config.icons
    ] or [
        {"src": f"{to_root}icon-192.png", "sizes": "192x192", **png},
        {"src": f"{to_root}icon-512.png", "sizes": "512x512", **png},
        {"src": f"{to_root}icon-maskable.png", "sizes": "512x512", "purpose": "maskable", **png},
    ]


def _footer(config: Config, to_root: str) -> str:
    name = f'<p dir="auto">{escape(config.title)}</p>' if config.title else ""
    links = "".join(
        f'<li><a href="{escape(_link_href(url, to_root))}" dir="auto">{escape(text)}</a></li>'
        for text, url in config.links
    )
    inside = name + (f"<ul>{links}</ul>" if links else "")
    return f'<footer id="owner">{inside}</footer>\n' if inside else ""


def _link_href(url: str, to_root: str) -> str:
    return url if urlsplit(url).scheme or url.startswith(("/", "#")) else to_root + url


def _icon_links(icons: tuple[Image, ...], to_root: str) -> str:
    favicon, format, apple_icons = "icon.svg", "svg", ["apple-touch-icon.png"]
    if icons:
        best = icons[-1] if icons[-1].format == "svg" else icons[0]
        favicon, format = _icon_path(best), best.format
        pngs = [icon for icon in icons if icon.format == "png"]  # iOS accepts only PNG
        apple_icons = [_icon_path(icon) for icon in _large_pngs(icons)[:1] or pngs[-1:]]
    links = [f'<link rel="icon" href="{to_root}{favicon}" type="{MIME_TYPES[format]}">']
    links += [f'<link rel="apple-touch-icon" href="{to_root}{name}">' for name in apple_icons]
    return "\n".join(links)


def _large_pngs(icons: tuple[Image, ...]) -> list[Image]:
    return [png for png in icons if png.format == "png" and png.png_size[0] >= MIN_APP_ICON_SIZE]


def _icon_path(icon: Image) -> str:
    return "icon.svg" if icon.format == "svg" else f"icon-{icon.png_size[0]}.png"


def _sizes(icon: Image) -> str:
    return "any" if icon.format == "svg" else "{}x{}".format(*icon.png_size)


def _preview_path(config: Config) -> str:
    return f"preview.{config.preview.format}" if config.preview else _DEFAULT_PREVIEW


def icon_warning(config: Config) -> str | None:
    """A warning for the owner, if the installed app won't get their own icon."""
    advice = f"Add a square PNG, {MIN_APP_ICON_SIZE} pixels wide or more, to `icons`."
    if config.icons and not _large_pngs(config.icons):
        return (
            "The site's only large icon is an SVG. An iPhone can't use that for the installed app,"
            f" and Android may not offer to install it. {advice}"
        )
    if config.logo and not config.icons:
        return (
            "The site has its own logo but no icon, so the browser's tab and the installed app"
            f" will show the Diavolo imp. {advice}"
        )
    return None
