"""Reads a stage's choices from its stack, which alone is the same for every computer."""

import json
import os
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from coinche_api.web.contact import PRIVACY_PAGE

from .choices import Choices, recorded_choices
from .settings import SetupError
from .unrecorded import BUCKET, inferred_choices


def deployed_choices(stack: str) -> Choices:
    """No choices if there is no such stack. If it cannot tell, it raises."""
    try:
        _require_the_cdks_account()
        template = _template(stack)
        if template is None:
            return Choices()
        return recorded_choices(template) or inferred_choices(template, _privacy_page(stack))
    except (BotoCoreError, ClientError) as error:
        raise SetupError(
            f"cannot read the choices of the stack {stack}, and will not guess them: {error}"
            " (name a profile with AWS_PROFILE; `make synth` needs no account)"
        ) from None


def _client(service: Any) -> Any:
    config = Config(connect_timeout=10, retries={"mode": "standard"})
    return boto3.client(service, region_name=os.environ.get("CDK_DEFAULT_REGION"), config=config)


def _require_the_cdks_account() -> None:
    """The CDK does not pass on its --profile, and another account would seem to have no stack."""
    read = _client("sts").get_caller_identity()["Account"]
    target = os.environ.get("CDK_DEFAULT_ACCOUNT", read)
    if read != target:
        raise SetupError(
            f"the deploy goes to account {target}, and the shell's credentials are for {read}:"
            " name the profile with AWS_PROFILE, not --profile"
        )


def _template(stack: str) -> dict[str, Any] | None:
    cloudformation = _client("cloudformation")
    try:
        [found] = cloudformation.describe_stacks(StackName=stack)["Stacks"]
    except ClientError as error:
        if _code(error) == "ValidationError" and "does not exist" in str(error):
            return None
        raise
    status = found["StackStatus"]
    # The first is a stack that only a change set has named so far.
    if status in ("REVIEW_IN_PROGRESS", "DELETE_COMPLETE"):
        return None
    if status.endswith("_IN_PROGRESS"):
        raise SetupError(f"the stack {stack} is {status}: try again when that is over")
    body = cloudformation.get_template(StackName=stack)["TemplateBody"]
    try:
        # boto3 has already parsed a template that is JSON.
        return dict(json.loads(body) if isinstance(body, str) else body)
    except ValueError:
        raise SetupError(f"the stack {stack} was not deployed by this app") from None


def _privacy_page(stack: str) -> str:
    found = _client("cloudformation").describe_stack_resources(StackName=stack)["StackResources"]
    buckets = {each["LogicalResourceId"]: each.get("PhysicalResourceId") for each in found}
    if not buckets.get(BUCKET):
        return ""
    try:
        page = _client("s3").get_object(Bucket=buckets[BUCKET], Key=PRIVACY_PAGE)
    except ClientError as error:
        if _code(error) in ("NoSuchKey", "NoSuchBucket"):
            return ""
        raise
    return str(page["Body"].read().decode(errors="replace"))


def _code(error: ClientError) -> str | None:
    return error.response.get("Error", {}).get("Code")
