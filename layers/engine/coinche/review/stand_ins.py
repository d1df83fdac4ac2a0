"""What each level makes of the player's deals, from the player's seat."""

from ..bots import BOT_IDS, row_of
from ..bots.choice import Bot
from .walk import Walk


def stand_in_for(level: str, bots: str) -> str:
    """The level's id that was made beside these bots, or else the level itself."""
    wanted = (level, row_of(bots).reference)
    alike = [each for each in BOT_IDS if (row_of(each).level, row_of(each).reference) == wanted]
    return alike[-1] if alike else level


def margins_of(walk: Walk, bot: Bot) -> list[int]:
    """For each deal, played from its start at the totals that the player had."""
    return [walk.replayed(number, bot).margin() for number in range(len(walk.deals))]


def luck_of(margins: list[int]) -> int:
    """As much as every level wins, or as every level loses. The rest was there to be played for."""
    return max(0, min(margins)) + min(0, max(margins))
