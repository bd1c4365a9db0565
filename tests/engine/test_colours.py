"""The four colours stay apart under colour blindness, as Machado, Oliveira and Fernandes (2009)
simulate it. Distances are CIE76."""

import re
from itertools import combinations, product
from math import dist

import pytest

from support import ROOT

EYES = {
    "usual": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.28, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
TO_XYZ = (0.4339, 0.3763, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)
RULE = (ROOT / "css/looks.css").read_text().split(".four-colours {")[1].split("}")[0]
INKS = dict(re.findall(r"--(\w+): #(\w{6});", RULE))


def times(matrix, colour):
    return [min(1, max(0, sum(a * b for a, b in zip(row, colour, strict=True)))) for row in matrix]


def seen(ink, eyes):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in bytes.fromhex(ink)]
    xyz = times(TO_XYZ, times(EYES[eyes], linear))
    x, y, z = (t ** (1 / 3) if t > 0.008856 else 7.787 * t + 16 / 116 for t in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("eyes", EYES)
def test_no_two_suits_look_alike(eyes):
    assert len(INKS) == 4
    assert min(dist(seen(a, eyes), seen(b, eyes)) for a, b in combinations(INKS.values(), 2)) > 24


def test_each_suit_is_nearest_to_the_other_of_its_colour():
    blacks, reds = (
        [seen(INKS[name], "usual") for name in pair]
        for pair in (("black", "clubs"), ("red", "diamonds"))
    )
    assert max(dist(*blacks), dist(*reds)) < min(dist(*pair) for pair in product(blacks, reds))
