"""The manifest and the icons, and the sysop's own name, logo and colour."""

from io import BytesIO

import pytest
from PIL import Image

from tests.support.web.served import serve_web
from tests.support.web.visitor import visitors

GREEN = (0, 200, 0, 255)


async def picture(visitor, address):
    response = await visitor.get(f"/{address}")
    assert response.content_type == "image/png"
    return Image.open(BytesIO(response._body))


@pytest.mark.parametrize("settings", ['[hall]\nname = "Pips \\"&\\" Co"'])
async def test_the_manifest_has_the_halls_name_and_true_icons(visitor):
    manifest = await (await visitor.get("/manifest.webmanifest")).json(content_type=None)
    assert manifest["name"] == 'Pips "&" Co'
    for icon in manifest["icons"]:
        assert "{}x{}".format(*(await picture(visitor, icon["src"])).size) == icon["sizes"]
    for shortcut in manifest["shortcuts"]:
        assert (await visitor.get(f"/{shortcut['url']}")).status == 200


@pytest.mark.parametrize("kind", ["png", "jpeg", "gif", "webp"])
async def test_a_logo_of_any_shape_becomes_every_icon(installed, kind):
    Image.new("RGB", (300, 100), GREEN[:3]).save(installed.folder / "My Logo.img", kind)
    installed.configure('hall.logo = "My Logo.img"')
    async with visitors((await serve_web(installed)).url) as visit:
        visitor = visit()
        assert (await picture(visitor, "logo")).size == (512, 171)
        for name in ("tab", "your-turn", "192", "512", "tile"):
            icon = await picture(visitor, f"icons/{name}.png")
            assert icon.width == icon.height
            middle = icon.getpixel((icon.width // 4, icon.height // 2))
            assert middle == pytest.approx(GREEN, abs=3)
            assert icon.getpixel((0, 0))[3] == (255 if name == "tile" else 0)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"<svg/>", "is not a PNG, JPEG"),
        ("half", "truncated"),
        ("huge", "4 MB"),
    ],
)
async def test_a_logo_that_cannot_be_read_is_named(installed, content, cause):
    file = installed.folder / "logo.png"
    if content == "half":
        Image.effect_noise((64, 64), 50).save(file)
        content = file.read_bytes()[:2000]
    if content == "huge":
        content = bytes(5_000_000)
    if content:
        file.write_bytes(content)
    installed.configure('hall.logo = "logo.png"')
    status, _, complaint = await installed.run("serve", "--port", 0, "--web-port", 0)
    assert (status, "hall.logo" in complaint, cause in complaint) == (2, True, True)


@pytest.mark.parametrize(
    ("settings", "sheet"),
    [
        ("", ""),
        ('[hall]\naccent = "#3FA7D6"', ":root { --accent: #3FA7D6; --on-accent: #000; }\n"),
        ('[hall]\naccent = "00f"', ":root { --accent: #00f; --on-accent: #fff; }\n"),
    ],
)
async def test_the_accent_gets_text_that_can_be_read_on_it(visitor, sheet):
    assert await (await visitor.get("/accent.css")).text() == sheet


@pytest.mark.parametrize(
    "line",
    [
        'hall.accent = "red; } body { display: none"',
        'server.public_url = "dice.example"',
        'server.public_url = "javascript:alert(1)"',
        'server.public_url = "https://me:secret@dice.example/"',
    ],
)
async def test_a_setting_that_is_no_colour_or_address_is_refused(installed, line):
    installed.configure(line)
    status, _, complaint = await installed.run("serve")
    assert (status, f"{line.split()[0]} must be" in complaint) == (2, True)
