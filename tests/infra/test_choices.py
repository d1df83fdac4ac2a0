"""A deploy drops no choice unless it is asked to."""

import json
import socket

import pytest

from coinche_api.web.contact import with_contact
from infra import paths
from infra.choices import METADATA_KEY, Choices, read_request, recorded_choices, settled
from infra.deployed import deployed_choices
from infra.offline import offline_environment
from infra.settings import SetupError
from infra.unrecorded import BUCKET, inferred_choices

FORMATS = paths.ROOT / "tests/formats"
CHOSEN = {
    "table": "restored-scores",
    "domain": "coinche.example.org",
    "certificate": "arn:aws:acm:us-east-1:111111111111:certificate/0a1b-2c3d",
    "alarm_email": "ops@example.org",
    "monthly_budget": "25",
    "daily_bots": "expert",
    "scores_per_hour": "0",
    "requests_per_second": "50",
    "shards": "4",
    "architecture": "x86_64",
    "site": "none",
    "contact": "club@example.org",
}


def deploy(deployed=None, file=None, **flags):
    request = read_request((file or {}) | flags, {"context": file or {}})
    return settled(deployed or Choices(), request)


def template(name):
    return json.loads((FORMATS / name).read_text())


def test_a_deploy_that_says_nothing_makes_the_same_stack(synthesize):
    first = synthesize(**CHOSEN).template
    again = synthesize(lambda stack: recorded_choices(first), site=None).template
    assert again == first
    assert "-c table=restored-scores" in again["Outputs"]["Choices"]["Value"]


def test_a_flag_changes_its_own_choice_alone():
    assert deploy(deploy(**CHOSEN), shards=2).current == CHOSEN | {"shards": "2"}


def test_a_choice_is_dropped_on_request_with_those_that_need_it():
    left = deploy(deploy(**CHOSEN), drop="domain, alarm_email").current
    assert set(CHOSEN) - set(left) == {"domain", "certificate", "alarm_email", "monthly_budget"}


def test_editing_cdk_json_changes_a_choice_and_an_old_copy_of_it_does_not():
    old, new = {"table": "first"}, {"table": "second"}
    moved = deploy(deploy(file=old), file=new)
    assert deploy(moved, file=new).current == deploy(moved).current == new
    with pytest.raises(SetupError, match="has table=first, and the deployed stack has table=sec"):
        deploy(moved, file=old)
    assert deploy(moved, file=old, replace="table").current == old
    assert deploy(moved, table="first").current == old


def test_cdk_json_undoes_neither_a_flag_that_overrode_it_nor_a_drop():
    file = {"table": "first"}
    for deployed in (deploy(file=file, table="second"), deploy(deploy(file=file), drop="table")):
        with pytest.raises(SetupError, match="replace=table"):
            deploy(deployed, file=file)


@pytest.mark.parametrize(
    ("asked", "cause"),
    [
        ({"drop": "domian"}, "did you mean 'domain'"),
        ({"drop": "shards", "file": {"shards": 2}}, "both dropped and given"),
        ({"file": {"drop": "table"}}, "for one deploy"),
        ({"colour": "red"}, "the choices are table, domain"),
    ],
)
def test_an_unclear_request_is_refused(asked, cause):
    with pytest.raises(SetupError, match=cause):
        deploy(**asked)


def test_a_choice_beside_the_context_of_cdk_json_is_refused():
    with pytest.raises(SetupError, match="'table' outside its 'context'"):
        read_request({}, {"table": "restored", "context": {}})


def test_a_newer_versions_choices_are_not_lost_in_silence():
    newer = Choices(current={"colour": "red", "shards": "2"})
    with pytest.raises(SetupError, match="drop=colour"):
        deploy(newer)
    assert deploy(newer, drop="colour").current == {"shards": "2"}
    with pytest.raises(SetupError, match="format 2"):
        recorded_choices({"Metadata": {METADATA_KEY: {"format": 2}}})


def test_the_first_format_of_the_record_is_read():
    assert recorded_choices(template("stack-1.json")) == Choices(
        current={"shards": "4", "table": "second"}, former=["table=first"]
    )


def test_the_first_releases_choices_are_read_from_what_they_made():
    page = (paths.SITE / "confidentialite.html").read_text(encoding="utf-8")
    default, chosen = template("stack-0-default.json"), template("stack-0-chosen.json")
    assert (recorded_choices(chosen), BUCKET in chosen["Resources"]) == (None, True)
    assert inferred_choices(default, page).current == {}
    deployed = inferred_choices(chosen, with_contact(page, CHOSEN["contact"]))
    assert deploy(deployed).current == deploy(deployed, file=CHOSEN).current == CHOSEN
    # With no record, nothing says whether the file or the stack is the newer.
    with pytest.raises(SetupError, match="replace=table"):
        deploy(deployed, file={"table": "another"})
    with pytest.raises(SetupError, match="not one that this app made"):
        inferred_choices({"Resources": {}}, "")


def test_a_stack_that_cannot_be_read_is_not_taken_for_a_new_one(monkeypatch):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        endpoint = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        for name, value in offline_environment(endpoint).items():
            monkeypatch.setenv(name, value)
        with pytest.raises(SetupError, match="cannot read the choices of the stack coinche-prod"):
            deployed_choices("coinche-prod")
