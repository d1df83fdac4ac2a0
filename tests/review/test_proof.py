"""Playouts convict a move only on a gap that is both wide and clear."""

import math
import random

import pytest

from coinche.review.proof import prove, square_root


class Given:
    def __init__(self, gains, is_exhaustive=False):
        self.all, self.is_exhaustive = gains, is_exhaustive

    def gains(self, played, better, count):
        return self.all if self.is_exhaustive else self.all[:count]


def proof_of(gains, **options):
    return prove(Given(gains, **options), "7S", "8S", 10)


def noisy(seed, mean):
    chance = random.Random(seed)
    return [round(chance.gauss(mean, 120)) for _ in range(400)]


def test_a_steady_gap_is_proved_at_once_and_a_narrow_one_never():
    wide, narrow = proof_of([30] * 400), proof_of([9] * 400)
    assert (wide.convicts, wide.layouts, wide.gain) == (True, 64, 30)
    assert (narrow.convicts, narrow.layouts) == (False, 32)


def test_chance_alone_seldom_convicts_and_a_real_gap_seldom_escapes():
    flukes = [proof_of(noisy(seed, 0)) for seed in range(400)]
    assert sum(proof.convicts for proof in flukes) <= 4
    assert sum(proof.layouts for proof in flukes) < 400 * 120
    assert sum(proof_of(noisy(seed, 40)).convicts for seed in range(100)) >= 95


@pytest.mark.parametrize(
    ("gains", "convicts"), [([60, 0, 0], True), ([300, -200, 0], False), ([5, 5, 5], False)]
)
def test_over_every_layout_a_card_that_is_never_better_needs_no_statistics(gains, convicts):
    assert proof_of(gains, is_exhaustive=True).convicts == convicts


def test_square_roots_are_rounded_down():
    values = [*range(300), 89_999_999]
    assert list(map(square_root, values)) == list(map(math.isqrt, values))
