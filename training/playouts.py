"""Plays tables out with the trained player, which takes its preferred card every time."""

from pathlib import Path

import numpy as np
import torch

from .crowd import crowd_starts
from .networks import Perceptron, log_odds, new_player
from .sights import Sights, look
from .tables import Array, play_all

_TABLES_AT_ONCE = 2048


def trained_player(folder: Path) -> Perceptron:
    player = new_player()
    player.load_state_dict(torch.load(folder / "selfplay.pt")["player"])
    return player


def mixed_starts(count: int, real: Array, rng: np.random.Generator) -> Array:
    """Half of the auctions are the crowd's, and half are `classique`'s."""
    return np.concatenate([crowd_starts(count // 2, rng), rng.choice(real, count - count // 2)])


def cards_of(sights: Sights, rows: Array, actions: Array) -> Array:
    """The tables' cards for the network's outputs."""
    return np.asarray(sights.suits[rows, actions // 8] * 8 + actions % 8)


@torch.no_grad()
def play_cards(tables: Array, player: Perceptron, count: int) -> None:
    for first in range(0, len(tables), _TABLES_AT_ONCE):
        some = tables[first : first + _TABLES_AT_ONCE]
        for _ in range(count):
            sights, cards = look(some)
            if len(sights.tables):
                actions = log_odds(player(sights.player), sights.legal).argmax(1).numpy()
                cards[sights.tables] = cards_of(sights, np.arange(len(actions)), actions)
            play_all(some, cards)
