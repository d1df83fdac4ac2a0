"""Games that a browser's own build of the engine must replay as CPython does."""

import random

from coinche.deal import moves_of, score_of
from coinche.game import advance, deals_of, final_score, is_finished, new_game
from coinche.replay import bot_move, until_player
from coinche_api.bots import load_bot
from coinche_cli.server.site import site_folder
from tests.support.games import seed_number

START_REPLAYING = """(url, records) => {
    const worker = new Worker(url, { type: "module" });
    const games = [];
    worker.onmessage = ({ data: { result, cause } }) => {
        const deals = result?.sheet.map((line) => [line.moves, line.score]);
        games.push(cause ?? { score: result.score, deals });
        if (games.length === records.length) window.replayed = JSON.stringify(games);
    };
    records.forEach((record, id) => worker.postMessage({ id, task: { kind: "outcome", record } }));
}"""


def worker_path():
    [worker] = (site_folder() / "assets").glob("analyst-*.js")
    return f"/assets/{worker.name}"


def erratic_game(number, bots):
    """The player strays from the bot's choice, to reach auctions that bots alone never do."""
    bot, chance, decisions = load_bot(bots), random.Random(number), []
    game = until_player(new_game(seed_number(number)), bot)
    while not is_finished(game):
        strays = chance.random() < 0.2
        decisions.append(chance.choice(game.deal.legal) if strays else bot_move(game, bot))
        game = until_player(advance(game, decisions[-1]), bot)
    deals = [[moves_of(deal), list(score_of(deal))] for deal in deals_of(game)]
    record = {"seed": game.seed, "bots": bots, "decisions": decisions}
    return record, {"score": final_score(game), "deals": deals}
