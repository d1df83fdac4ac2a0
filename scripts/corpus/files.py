"""Where the corpora are kept. A corpus may gain a part, and no part is ever edited."""

import json
from pathlib import Path
from typing import Final

from .answers import Answer
from .position import Position

FOLDER: Final = Path(__file__).parents[2] / "tests" / "bots" / "corpus"


def read_corpus(bot_id: str) -> list[tuple[Position, Answer]]:
    lines = [line for part in _parts(bot_id) for line in part.read_text("utf-8").splitlines()]
    return [(Position(**entry["position"]), entry["answer"]) for entry in map(json.loads, lines)]


def add_part(bot_id: str, corpus: list[tuple[Position, Answer]]) -> None:
    number = len(_parts(bot_id)) + 1
    path = FOLDER / (f"{bot_id}.jsonl" if number == 1 else f"{bot_id}.part{number}.jsonl")
    with path.open("x", encoding="utf-8") as file:
        for position, answer in corpus:
            entry = {"position": vars(position), "answer": answer}
            print(json.dumps(entry, separators=(",", ":")), file=file)


def _parts(bot_id: str) -> list[Path]:
    return sorted(FOLDER.glob(f"{bot_id}.*jsonl"))
