"""The analysis worker's tasks, through its own bridge but under CPython."""

import json

from coinche.bots import weights_of
from coinche.review.judging import JUDGE
from coinche_api.bots import load_kernel
from frontend.python.bridge.study import calls


def network_of(bots):
    def run(network, sight):
        return ",".join(map(str, load_kernel(weights_of(bots))(network, bytes.fromhex(sight))))

    return run


run_network = network_of(JUDGE)


def follow(record):
    calls.start(record["seed"], record["bots"], network_of(record["bots"]))
    for move in [None, *record["decisions"]]:
        if move:
            calls.decide(move)
        while calls.move_bot():
            pass


def retrace(record):
    follow(record)
    deals = [json.loads(calls.retrace_deal(number)) for number in range(calls.count_deals())]
    return json.loads(calls.outcome()) | {"deals": deals}


def judge(record):
    follow(record)
    return [json.loads(calls.judge_choice(n, run_network)) for n in range(calls.count_choices())]


def judged(record):
    judgements, sheet = judge(record), json.loads(calls.outcome())["sheet"]
    return {"judgements": judgements, "report": json.loads(calls.report()), "sheet": sheet}


def explain(record, decision, played, better):
    follow(record)
    calls.begin_inquiry(decision, played, better)
    while calls.step_inquiry():
        pass
    return json.loads(calls.reason())


def hindsight(record, deal):
    follow(record)
    calls.begin_hindsight(deal, run_network)
    while calls.step_hindsight():
        pass
    return json.loads(calls.rescue())


def other_line(record, decision, move):
    follow(record)
    return json.loads(calls.other_line(decision, move, run_network))


def assess(record, move):
    follow(record)
    return json.loads(calls.assess(move, run_network))


def hint(record, run=run_network):
    follow(record)
    return json.loads(calls.hint(run))


def until(record, count):
    return record | {"decisions": record["decisions"][:count]}


def last_judgement():
    return json.loads(calls.judge_choice(calls.count_choices() - 1, run_network))
