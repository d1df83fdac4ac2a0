"""Teaches two networks `classique-2`'s calls and cards: self-play cannot wait for the engine."""

import argparse
from pathlib import Path

import numpy as np
import torch

from coinche.bidding import CALLS
from coinche.bots.second.classique import choose
from coinche.deal import Deal, make_move
from coinche.seats import Pair
from coinche.view import view_of

from .auctions import BARRED, Array, make_calls, new_auctions
from .call_sights import look_at_calls
from .networks import Learner, Perceptron, new_caller
from .notation import NUMBERED_CARDS, deal_of
from .sights import look
from .tables import open_tables, play_all, scores
from .weights import first_experts_player

_PLAYED = 0.3
"""The share of the auctions whose cards are played too."""
_STRAYING = 0.05
_EPOCHS = 3
_ROWS_PER_STEP = 1024


def _move(deal: Deal, totals: Pair = (0, 0)) -> str:
    assert deal.turn is not None
    return choose(view_of(deal, deal.turn, totals)).move


def bid_out(auctions: Array, rng: np.random.Generator) -> tuple[list[Deal], list[Array]]:
    """The bid deals. Then each choice's sight, its options' outputs, and the output chosen."""
    deals, lessons = [deal_of(auction) for auction in auctions], []
    totals = auctions["totals"].tolist()
    while len(rows := np.flatnonzero(auctions["turn"] >= 0)):
        sights = look_at_calls(auctions, rows)
        calls = np.array([CALLS.index(_move(deals[row], totals[row])) for row in rows])
        is_option = np.zeros_like(sights.extras, np.bool_)
        places, options = np.nonzero(sights.extras > BARRED)
        is_option[places, sights.outputs[places, options]] = True
        lessons.append((sights.bits, is_option, sights.outputs[np.arange(len(rows)), calls]))
        # Any other option now and then, so that it learns its answers to other players.
        others = (rng.random(is_option.shape) * (sights.extras > BARRED)).argmax(1)
        calls = np.where(rng.random(len(rows)) < _STRAYING, others, calls)
        make_calls(auctions, rows, calls)
        for row, call in zip(rows, calls, strict=True):
            deals[row] = make_move(deals[row], CALLS[call])
    return deals, [np.concatenate(column) for column in zip(*lessons, strict=True)]


def play_out(tables: Array, deals: list[Deal]) -> list[Array]:
    lessons = []
    for _ in range(32):
        moves = [_move(deal) for deal in deals]
        trumps = [deal.auction.contract.trump for deal in deals if deal.auction.contract]
        cards = np.array([NUMBERED_CARDS[t].index(m) for t, m in zip(trumps, moves, strict=True)])
        sights, _ = look(tables)
        chosen = (sights.cards == cards[sights.tables, None]).argmax(1)
        lessons.append((sights.bits, sights.extras > BARRED, chosen))
        play_all(tables, cards)
        deals = [make_move(deal, move) for deal, move in zip(deals, moves, strict=True)]
    return [np.concatenate(column) for column in zip(*lessons, strict=True)]


def teach(network: Perceptron, lessons: list[Array], rng: np.random.Generator) -> float:
    """Gives the share of unseen choices that the network finds."""
    bits, is_option, chosen = (column[lessons[1].sum(1) > 1] for column in lessons)

    def odds(rows: Array) -> torch.Tensor:
        outputs = network.forward(bits[rows])[:, : is_option.shape[1]] * 10
        return outputs.masked_fill(~torch.from_numpy(is_option[rows]), -60.0)

    learner = Learner(network)
    held_out, *steps = np.array_split(rng.permutation(len(bits)), 1 + len(bits) // _ROWS_PER_STEP)
    for index, rows in enumerate(steps * _EPOCHS):
        loss = torch.nn.functional.cross_entropy(odds(rows), torch.from_numpy(chosen[rows]))
        learner.step(loss, 0.004 * (1 - index / len(steps) / _EPOCHS))
    return float((odds(held_out).argmax(1).numpy() == chosen[held_out]).mean())


def imitate(folder: Path, count: int) -> None:
    rng = np.random.default_rng(0)
    auctions = new_auctions(count, rng)
    auctions["totals"] = rng.integers(0, 1000, (count, 2))
    deals, calls = bid_out(auctions, rng)
    played = np.flatnonzero(auctions["step"][: int(count * _PLAYED)])
    tables = open_tables(auctions[played])
    cards = play_out(tables, [deals[row] for row in played])
    saved = {"scores": torch.from_numpy(scores(tables))}
    for name, network, lessons in (
        ("classique_calls", new_caller(), calls),
        ("classique_cards", first_experts_player(), cards),
    ):
        print(f"{name}: {teach(network, lessons, rng):.1%} found", flush=True)
        saved[name] = network.state_dict()  # type: ignore[assignment]
    torch.save(saved, folder / "imitation.pt")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--deals", type=int, required=True)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    imitate(options.folder, options.deals)
