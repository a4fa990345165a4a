"""What makes a site its owner's, as files and as markup. Where nothing is chosen, it is ours."""

from __future__ import annotations

from html import escape
from urllib.parse import urlsplit

from diavolo.app.protocol.json_text import Json
from diavolo.site.config import SMALLEST_APP_ICON, Config
from diavolo.site.deck import LOGO_SVG, SPADE_SVG, icon_files
from diavolo.site.pictures import TYPES, Picture

_OUR_PREVIEW = "preview.png"


def files(config: Config, assets: str) -> dict[str, bytes]:
    icons = icon_files()
    preview = icons.pop(_OUR_PREVIEW)
    logo = {_logo_name(config.logo, assets): config.logo.data} if config.logo else {}
    return {
        **({_icon_name(icon): icon.data for icon in config.icons} or icons),
        _preview_name(config): config.preview.data if config.preview else preview,
        **logo,
    }


def slots(config: Config, assets: str, up: str) -> dict[str, str]:
    """For the templates; `up` leads from the page to the site's root. Even an SVG logo is an
    image, so that none of it acts in the page."""
    logo = config.logo and f'<img class="logo" src="{_logo_name(config.logo, assets)}" alt="">'
    name = config.title and f'\n<meta property="og:site_name" content="{escape(config.title)}">'
    return {
        "logo": logo or (LOGO_SVG if config.is_branded else SPADE_SVG),
        "icons": _icon_links(config.icons, up),
        "preview": escape((config.url or up) + _preview_name(config)),
        "site_name": name or "",
        "felt": f' data-felt="{config.felt}"' if config.felt else "",
        "owner": _footer(config, up),
    }


def app_icons(config: Config, up: str) -> list[Json]:
    """For the manifest. An owner's is not called maskable, since a launcher would crop it."""
    png = {"type": TYPES["png"]}
    return [
        {"src": up + _icon_name(icon), "sizes": _sizes(icon), "type": TYPES[icon.kind]}
        for icon in config.icons
    ] or [
        {"src": f"{up}icon-192.png", "sizes": "192x192", **png},
        {"src": f"{up}icon-512.png", "sizes": "512x512", **png},
        {"src": f"{up}icon-maskable.png", "sizes": "512x512", "purpose": "maskable", **png},
    ]


def _footer(config: Config, up: str) -> str:
    name = f'<p dir="auto">{escape(config.title)}</p>' if config.title else ""
    links = "".join(
        f'<li><a href="{escape(_from_page(url, up))}" dir="auto">{escape(text)}</a></li>'
        for text, url in config.links
    )
    inside = name + (f"<ul>{links}</ul>" if links else "")
    return f'<footer id="owner">{inside}</footer>\n' if inside else ""


def _from_page(url: str, up: str) -> str:
    return url if urlsplit(url).scheme or url.startswith(("/", "#")) else up + url


def _icon_links(icons: tuple[Picture, ...], up: str) -> str:
    tab, kind, touch = "icon.svg", "svg", ["apple-touch-icon.png"]
    if icons:
        best = icons[-1] if icons[-1].kind == "svg" else icons[0]
        tab, kind = _icon_name(best), best.kind
        pngs = [icon for icon in icons if icon.kind == "png"]  # iOS takes nothing else
        sharp = [icon for icon in pngs if icon.png_size[0] >= SMALLEST_APP_ICON]
        touch = [_icon_name(icon) for icon in sharp[:1] or pngs[-1:]]
    links = [f'<link rel="apple-touch-icon" href="{up}{name}">' for name in touch]
    return "\n".join([f'<link rel="icon" href="{up}{tab}" type="{TYPES[kind]}">', *links])


def _icon_name(icon: Picture) -> str:
    return "icon.svg" if icon.kind == "svg" else f"icon-{icon.png_size[0]}.png"


def _sizes(icon: Picture) -> str:
    return "any" if icon.kind == "svg" else "{}x{}".format(*icon.png_size)


def _logo_name(logo: Picture, assets: str) -> str:
    return f"{assets}logo.{logo.kind}"


def _preview_name(config: Config) -> str:
    return f"preview.{config.preview.kind}" if config.preview else _OUR_PREVIEW


def icon_warning(config: Config) -> str | None:
    """What the owner should know if the installed app won't get their own icon."""
    has_png = any(
        each.kind == "png" and each.png_size[0] >= SMALLEST_APP_ICON for each in config.icons
    )
    advice = f"Add a square PNG, {SMALLEST_APP_ICON} pixels wide or more, to `icons`."
    if config.icons and not has_png:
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
