"""The table of days and scores: the one thing in the stack that cannot be made again."""

from typing import Final

from aws_cdk import RemovalPolicy
from aws_cdk import aws_dynamodb as dynamodb
from constructs import Construct

INDEX: Final = "boards"


def scores_table(scope: Construct, *, adopted: str | None) -> dynamodb.ITable:
    """A change to this id, its scope or its keys would swap the table for an empty one."""
    if adopted is not None:
        return dynamodb.Table.from_table_name(scope, "AdoptedScores", adopted)
    table = dynamodb.Table(
        scope,
        "Scores",
        partition_key=_text("pk"),
        sort_key=_text("sk"),
        billing_mode=dynamodb.BillingMode.PAY_PER_REQUEST,
        time_to_live_attribute="expires",
        point_in_time_recovery_specification=dynamodb.PointInTimeRecoverySpecification(
            point_in_time_recovery_enabled=True
        ),
        removal_policy=RemovalPolicy.RETAIN_ON_UPDATE_OR_DELETE,
    )
    table.add_global_secondary_index(
        index_name=INDEX,
        partition_key=_text("listing"),
        sort_key=_text("place"),
        projection_type=dynamodb.ProjectionType.INCLUDE,
        non_key_attributes=["v", "pseudonym", "hidden", "score", "totals", "sent_at"],
    )
    return table


def _text(name: str) -> dynamodb.Attribute:
    return dynamodb.Attribute(name=name, type=dynamodb.AttributeType.STRING)
