"""Any damage to a file gives a FileError, or a scenario that can be checked, drawn, saved and played."""

import json
from contextlib import suppress
from copy import deepcopy
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deadfront.convert.converter import ConversionError, ConversionOptions, convert
from deadfront.draw.images import board_image
from deadfront.draw.style import BoardStyle
from deadfront.formats.errors import FileError
from deadfront.formats.files import decode, encode
from deadfront.playtest.playing import Playtest
from deadfront.rules.checker import fix_all
from support import everything

SEEDS = {name: json.loads(encode(everything(), name)) for name in ("z44", "m44")}
SEEDS["m44"]["board"]["groups"] = [{"group_id": "", "hexes": [{"row": 0, "col": 0}]}]
SEEDS["m44"]["game_info"]["options"] |= {"airdrop": {"side": "ALLIES", "nbr_units": 3}, "hill317": ["A1"]}


def places(node):
    """Every (container, key) in a document."""
    if isinstance(node, dict | list):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places(node[key])


_FOUND = [holder[key] for seed in SEEDS.values() for holder, key in places(seed)]
KEYS = st.sampled_from(
    sorted({key for seed in SEEDS.values() for _, key in places(seed) if isinstance(key, str)})
)
VALUES = st.sampled_from(_FOUND).map(deepcopy) | st.recursive(
    st.none() | st.booleans() | st.integers(-1, 100) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS | st.just("item"), inner, max_size=2),
    max_leaves=3,
)


@st.composite
def damaged(draw, file_format):
    document = deepcopy(SEEDS[file_format])
    for _ in range(draw(st.integers(1, 2))):
        holder, key = draw(st.sampled_from(list(places(document))))
        harm = draw(st.sampled_from(["replace", "replace", "remove", "add", "shout"]))
        if harm == "remove":
            del holder[key]
        elif harm == "add" and isinstance(holder, dict):
            holder[draw(KEYS)] = draw(VALUES)
        else:
            holder[key] = str(holder[key]).upper() if harm == "shout" else draw(VALUES)
    return json.dumps(document).encode()


@pytest.mark.parametrize("file_format", SEEDS)
@settings(max_examples=150)
@given(data=st.data())
def test_damaged_document(qapp, file_format, data):
    try:
        scenario = decode(data.draw(damaged(file_format)))
    except FileError as error:
        assert str(error).endswith((".", "?"))
        return
    assert decode(encode(scenario, "z44")) == scenario
    assert decode(encode(scenario, "m44")).units == scenario.units
    assert fix_all(scenario)[0].board is scenario.board
    with suppress(ConversionError):
        encode(convert(scenario, ConversionOptions(date=date(1944, 1, 1))).scenario, "z44")
    assert board_image(scenario, 400, BoardStyle()).width() == 400
    assert Playtest(scenario).play(2, jobs=1).games == 2


@pytest.mark.parametrize("file_format", SEEDS)
@given(data=st.data())
def test_truncated_file(file_format, data):
    whole = encode(everything(), file_format).rstrip()
    with pytest.raises(FileError):
        decode(
            whole[: data.draw(st.integers(0, len(whole) - 1))] + data.draw(st.binary(max_size=1)).strip(b"}")
        )
