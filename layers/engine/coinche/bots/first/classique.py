"""`classique-1`: a club player. It follows the first principle, in order, that gives a move."""

from ...view import View
from ..choice import FORCED, Bot, Choice
from .calling import CALLING
from .following import FOLLOWING
from .inference import FirstReading
from .leading import ATTACKING_LEADS, DEFENDING_LEADS


def choose(view: View) -> Choice:
    if len(view.legal) == 1:
        return Choice(move=view.legal[0], principle=FORCED)
    return _choose_card(view) if view.auction.turn is None else _choose_call(view)


def _choose_call(view: View) -> Choice:
    for principle in CALLING:
        call = principle(view)
        if call is not None:
            return Choice(move=call, principle=principle.__name__)
    raise AssertionError("the last principle of each list always gives a move")


def _choose_card(view: View) -> Choice:
    r = FirstReading(view)
    leads = ATTACKING_LEADS if r.attacking else DEFENDING_LEADS
    for principle in FOLLOWING if r.led else leads:
        card = principle(r)
        if card is not None:
            return Choice(move=card, principle=principle.__name__)
    raise AssertionError("the last principle of each list always gives a move")


def new_bot() -> Bot:
    return choose
