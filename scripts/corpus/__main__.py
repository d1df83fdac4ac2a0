"""Adds to a bot's corpus the positions that catch changes which no corpus catches yet."""

import argparse
from itertools import islice
from random import Random

from coinche.bots import BOT_IDS
from coinche_api.bots import load_bot

from .answers import answerer
from .files import add_part, read_corpus
from .mutants import Mutant, branch_mutants, number_mutants
from .sampling import sample
from .search import fewest, search
from .trial import survivors


def uncaught(mutants: list[Mutant]) -> list[Mutant]:
    for bot_id in BOT_IDS:
        corpus = [(position.view(), answer) for position, answer in read_corpus(bot_id)]
        mutants = survivors(answerer(bot_id), corpus, mutants)
    return mutants


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.corpus", description=__doc__)
    parser.add_argument("id", choices=BOT_IDS)
    parser.add_argument("--tries", type=int, default=100_000, help="how many positions to try")
    options = parser.parse_args(arguments)
    if options.tries < 1:
        parser.error("--tries must be at least 1")

    bot_id, mutants = options.id, uncaught(branch_mutants() + number_mutants())
    answer, chance = answerer(bot_id), Random(f"{bot_id} {len(read_corpus(bot_id))}")
    tried = islice(sample(load_bot(bot_id), chance), options.tries)
    positions = fewest(answer, search(answer, tried, mutants), mutants)
    if positions:
        add_part(bot_id, [(position, answer(position.view())) for position in positions])
    print(f"Positions added to the corpus of {bot_id}: {len(positions)}.")


if __name__ == "__main__":
    main()
