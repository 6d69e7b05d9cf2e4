import pytest
from PySide6.QtGui import QColor, QIcon

from deadfront.gui.look import icons, theme


@pytest.fixture(autouse=True)
def usual_look(qapp):
    palette = qapp.palette()
    yield
    qapp.setStyleSheet("")
    qapp.setPalette(palette)


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(*colours):
    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def ink(icon):
    image = icon.pixmap(48, 48, QIcon.Mode.Normal).toImage()
    pixels = (image.pixelColor(x, y) for x in range(48) for y in range(0, 48, 2))
    return {pixel.name() for pixel in pixels if pixel.alpha() == 255}


@pytest.mark.parametrize("scheme", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_all_text_has_the_contrast_that_wcag_asks(scheme):
    for text in (scheme.text, scheme.muted, scheme.accent, scheme.error, scheme.warning, scheme.note):
        assert min(contrast(text, scheme.window), contrast(text, scheme.base)) >= 4.5
    assert min(contrast(scheme.on_accent, scheme.accent), contrast(scheme.text, scheme.highlight)) >= 4.5


def test_the_choice_is_remembered_and_icons_follow_it():
    icon = icons.icon("brush")
    assert theme.saved_choice() == "system"
    for choice, scheme in (("dark", theme.DARK), ("light", theme.LIGHT)):
        theme.set_choice(choice)
        assert (theme.saved_choice(), theme.colours(), ink(icon)) == (choice, scheme, {scheme.text})


def test_every_icon_draws_something():
    assert [name for name in icons.SHAPES if not ink(icons.icon(name))] == []
