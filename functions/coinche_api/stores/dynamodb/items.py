"""The table's items, in format 1. Each has the keys `pk` and `sk`, and its format in `v`.

| `pk`                      | `sk`     | Holds                                                 |
|---------------------------|----------|-------------------------------------------------------|
| `day#DATE`                | `day`    | The seed and the bots                                 |
| `player#HASH`             | a board  | An entry, or a mark that bars a second try, expiring  |
| `player#HASH`             | `hidden` | The mark of a hidden pseudonym                        |
| `player#HASH`             | `pause`  | The mark of a key that takes no score, expiring       |
| `player#HASH`             | `month#…`| A club member's daily scores: see `months`            |
| `player#HASH`, `club#ID`  | `text`   | A player's list of clubs, or a club: see `clubs`      |
| `past#ID`                 | `text`   | A member's finished months: see `clubs.past`          |
| `note#FINGERPRINT`        | `text`   | What was done on purpose: see `players.notes`         |
| `site#rules`              | `text`   | The operator's words and bans: see `screening.rules`  |
| `address#HASH`            | `hour`   | What an address has spent of an allowance, expiring   |
| `counts#BOARD#SHARD[#..]` | a slot   | The players at each score: see `histogram`            |
| `field#BOARD#SHARD#SLOT`  | `field`  | A day's results, deal by deal: see `field`            |

Only entries have `listing` and `place`, the keys of the index that puts a board in order.
"""

from datetime import date
from typing import Any, Final

from coinche.record import record_from_json

from ...boards.tally import results_from_text, results_to_text
from .. import TOP_SCORE, Day, Entry, Listing, Place, StoreUnavailableError
from .table import Item

FORMAT: Final = 1
RECORD_FORMAT: Final = 1
"""The format of the record in a format 1 entry, whose words do not name it.

Not the engine's current one, which would mislabel old entries. A later one needs a new `FORMAT`.
"""
INDEX: Final = "boards"
NOT_NEWER: Final = "attribute_not_exists(v) OR v = :format"
"""The condition of every write that has not read its item first."""
SLOTS: Final = 16
"""How many items of a shard take its counts in turn: two writes to one item collide."""


def checked(item: Item) -> Item:
    if item["v"] != FORMAT:
        raise StoreUnavailableError(
            f"an item has format {item['v']}, from a newer version; this one reads {FORMAT}"
        )
    return item


def holding(expected: Item | None) -> dict[str, Any]:
    """A write's condition: the item has this format and these values, or there is no item."""
    if expected is None:
        return {"ConditionExpression": "attribute_not_exists(pk)"}
    values = {"v": FORMAT, **expected}
    return {
        "ConditionExpression": " AND ".join(f"#{name} = :{name}" for name in values),
        "ExpressionAttributeNames": {f"#{name}": name for name in values},
        "ExpressionAttributeValues": {f":{name}": value for name, value in values.items()},
    }


def holding_no_entry() -> dict[str, Any]:
    """There is no item, or only a bar."""
    return {
        "ConditionExpression": f"attribute_not_exists(listing) AND ({NOT_NEWER})",
        "ExpressionAttributeValues": {":format": FORMAT},
    }


def unless_newer() -> dict[str, Any]:
    return {"ConditionExpression": NOT_NEWER, "ExpressionAttributeValues": {":format": FORMAT}}


def day_key(day: date) -> Item:
    return {"pk": f"day#{day.isoformat()}", "sk": "day"}


def day_item(day: Day) -> Item:
    return {**day_key(day.date), "v": FORMAT, "seed": day.seed, "bots": day.bots}


def day_from(day: date, item: Item) -> Day:
    return Day(date=day, seed=checked(item)["seed"], bots=item["bots"])


def address_key(holder: str) -> Item:
    return {"pk": f"address#{holder}", "sk": "hour"}


def player_partition(player: str) -> str:
    return f"player#{player}"


def hidden_key(player: str) -> Item:
    return {"pk": player_partition(player), "sk": "hidden"}


def pause_key(player: str) -> Item:
    return {"pk": player_partition(player), "sk": "pause"}


def document_key(name: str) -> Item:
    return {"pk": name, "sk": "text"}


def month_key(player: str, day: date) -> Item:
    return {"pk": player_partition(player), "sk": f"month#{day.isoformat()[:7]}"}


def entry_key(board: str, player: str) -> Item:
    return {"pk": player_partition(player), "sk": board}


def bar_item(board: str, player: str, until: int) -> Item:
    return {**entry_key(board, player), "v": FORMAT, "expires": until}


def index_partition(board: str, shard: int) -> str:
    return f"{board}#{shard}"


def index_place(place: Place) -> str:
    """Text whose order is the board's."""
    return f"{TOP_SCORE - place.score:04}#{place.sent_at:017}#{place.player}"


def entry_item(entry: Entry, shard: int) -> Item:
    if not 0 <= entry.score <= TOP_SCORE:
        raise ValueError(f"a score cannot be negative or over {TOP_SCORE}: {entry.score}")
    record = entry.record
    return {
        **entry_key(entry.board, entry.player),
        "v": FORMAT,
        "listing": index_partition(entry.board, shard),
        "place": index_place(entry),
        "pseudonym": entry.pseudonym,
        "hidden": entry.hidden,
        "score": entry.score,
        "totals": list(entry.totals),
        "sent_at": entry.sent_at,
        # Words and not JSON, so that a usual game stays within one write unit of 1 KB.
        "record": " ".join((record.seed, record.bots, *record.decisions)),
        "deals": results_to_text(entry.deals),
    }


def is_entry(item: Item) -> bool:
    return "place" in checked(item)


def listing_from(item: Item) -> Listing:
    return Listing(**_listed_fields(item))


def entry_from(item: Item) -> Entry:
    seed, bots, *decisions = item["record"].split()
    record = {"format": RECORD_FORMAT, "seed": seed, "bots": bots, "decisions": decisions}
    deals = results_from_text(item["deals"])
    return Entry(**_listed_fields(item), record=record_from_json(record), deals=deals)


def _listed_fields(item: Item) -> dict[str, Any]:
    return {
        "board": checked(item)["sk"],
        "player": item["pk"].removeprefix(player_partition("")),
        "pseudonym": item["pseudonym"],
        "hidden": item["hidden"],
        "score": int(item["score"]),
        "totals": tuple(map(int, item["totals"])),
        "sent_at": int(item["sent_at"]),
    }
