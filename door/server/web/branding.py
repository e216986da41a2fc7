"""What makes the page the sysop's own, and lets it be installed: icons, colour and manifest."""

import asyncio
from collections.abc import Callable
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path

import msgspec
from aiohttp import web
from PIL import Image, ImageColor, ImageDraw, ImageOps, UnidentifiedImageError

from door.base.errors import Problem
from door.core.hall.hall import Hall
from door.db.backups import kept_files
from door.server.web.files import Document
from door.server.web.pages import ABOUT

_OUR_LOGO = Path(__file__).with_name("logo.png")
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
_LARGEST = 512  # pixels
_ROOM, _YOUR_TURN = "#130d0a", "#ff3b30"
_SHORTCUTS = {"daily": "The Daily", "lobby": "The lobby", "high-scores": "High scores"}


class Branding:
    def __init__(self, hall: Hall) -> None:
        """Or raise Problem."""
        self._hall = hall
        logo = _read_logo(Path(hall.config.hall.logo or _OUR_LOGO))
        self._drawings: dict[str, Callable[[], Image.Image]] = {
            "logo": partial(ImageOps.contain, logo, (_LARGEST, 192)),
            "icons/tab.png": partial(_icon, logo, 64),
            "icons/your-turn.png": lambda: _with_dot(_icon(logo, 64)),
            "icons/192.png": partial(_icon, logo, 192),
            "icons/512.png": partial(_icon, logo, _LARGEST),
            # A phone cuts its own shape out of this one, which may be a circle.
            "icons/tile.png": partial(_icon, logo, _LARGEST, share=0.58, ground=_ROOM),
        }
        self._picture = cache(self._draw)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/manifest.webmanifest", self._send_manifest),
            web.get("/accent.css", self._send_accent),
            *(web.get(f"/{name}", partial(self._send_picture, name)) for name in self._drawings),
        ]

    async def _send_manifest(self, request: web.Request) -> web.Response:
        return _manifest(self._hall.config.hall.name).response(request)

    async def _send_accent(self, request: web.Request) -> web.Response:
        return _accent_sheet(self._hall.config.hall.accent).response(request)

    async def _send_picture(self, name: str, request: web.Request) -> web.Response:
        return (await asyncio.to_thread(self._picture, name)).response(request)

    def _draw(self, name: str) -> Document:
        self._drawings[name]().save(file := BytesIO(), "PNG")
        return Document(file.getvalue(), ".png")


def _read_logo(file: Path) -> Image.Image:
    try:
        if file.stat().st_size > kept_files.LARGEST:
            raise Problem(f"hall.logo: {file} is over 4 MB, and no backup would hold it.")
        with Image.open(file, formats=_FORMATS) as picture:
            logo = ImageOps.exif_transpose(picture).convert("RGBA")
    except UnidentifiedImageError:
        raise Problem(f"hall.logo: {file} is not a PNG, JPEG, GIF or WebP picture.") from None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        reason = getattr(error, "strerror", None) or error
        raise Problem(f"hall.logo: cannot read {file}: {reason}.") from None
    logo.thumbnail((2 * _LARGEST, 2 * _LARGEST))
    logo.info.clear()  # a photograph says where it was taken
    return logo


def _icon(logo: Image.Image, side: int, share: float = 1, ground: str = "#0000") -> Image.Image:
    """Square, whatever the logo's shape."""
    fitted = ImageOps.contain(logo, (round(side * share),) * 2, Image.Resampling.LANCZOS)
    icon = Image.new("RGBA", (side, side), ground)
    icon.alpha_composite(fitted, ((side - fitted.width) // 2, (side - fitted.height) // 2))
    return icon


def _with_dot(icon: Image.Image) -> Image.Image:
    side = icon.width
    ImageDraw.Draw(icon).ellipse((side * 0.42, 0, side - 1, side * 0.58), _YOUR_TURN, "white", 3)
    return icon


@lru_cache(maxsize=1)
def _manifest(hall: str) -> Document:
    """Its addresses are relative, as the hall may be under a proxy's path."""
    icons = (("192", 192, "any"), ("512", 512, "any"), ("tile", 512, "maskable"))
    manifest = msgspec.json.encode(
        {
            "name": hall,
            "short_name": hall,
            "description": ABOUT,
            "start_url": "./",
            "scope": "./",
            "display": "standalone",
            "background_color": _ROOM,
            "theme_color": _ROOM,
            "categories": ["games"],
            "icons": [
                {"src": f"icons/{name}.png", "sizes": f"{side}x{side}", "purpose": purpose}
                for name, side, purpose in icons
            ],
            "shortcuts": [{"name": name, "url": url} for url, name in _SHORTCUTS.items()],
        }
    )
    return Document(manifest, ".webmanifest")


@lru_cache(maxsize=1)
def _accent_sheet(setting: str) -> Document:
    return Document(_accent(setting).encode(), ".css")


def _accent(setting: str) -> str:
    """With black or white text, whichever stands out more by WCAG's measure."""
    if not setting:
        return ""
    colour = f"#{setting.lstrip('#')}"
    shares = (each / 255 for each in ImageColor.getrgb(colour))
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares
    )
    is_light = 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179
    return f":root {{ --accent: {colour}; --on-accent: {'#000' if is_light else '#fff'}; }}\n"
