"""The order in which the principles of the card play are asked. Counting has the last word."""

from ...cards import Card, Cards
from ...view import View
from ..choice import Choice
from ..knowledge.ending import gains_of_first_card, never_worse, settling_cards
from .following import FOLLOWING
from .inference import SecondReading
from .keeping import give
from .leading import ATTACKING_LEADS, DEFENDING_LEADS
from .manners import breaches


def choose_card(view: View) -> Choice:
    return card_for(SecondReading(view))


def card_for(r: SecondReading) -> Choice:
    choice = card_by_principle(r)
    gains = gains_of_first_card(r)
    cards = never_worse(r, gains)
    counted = count_last_tricks(r, cards, sum(gains))
    if counted is not None and counted != choice.move:
        choice = Choice(move=counted, principle=count_last_tricks.__name__)
    settling = settle_contract(r, cards, choice.move)
    return choice if settling is None else Choice(move=settling, principle=settle_contract.__name__)


def count_last_tricks(r: SecondReading, cards: Cards, gain: int) -> Card | None:
    """Of the last two cards, plays the one that does better over all the layouts left."""
    if not gain:
        return None
    better = r.view.hand[gain < 0]
    # Only a card that is never worse is worth startling the partner for.
    return better if len(cards) == 1 or not breaches(r, better) else None


def settle_contract(r: SecondReading, cards: Cards, intended: Card) -> Card | None:
    """Last to a trick, never misses a card that makes or beats the contract."""
    settling = settling_cards(r, cards)
    return give(r, settling) if settling and intended not in settling else None


def card_by_principle(r: SecondReading) -> Choice:
    leads = ATTACKING_LEADS if r.attacking else DEFENDING_LEADS
    for principle in FOLLOWING if r.led else leads:
        card = principle(r)
        if card is not None:
            return Choice(move=card, principle=principle.__name__)
    raise AssertionError("the last principle of each list always gives a move")
