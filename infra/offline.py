"""Runs a command cut off from any AWS account. Usage: python -m infra.offline COMMAND..."""

import os
import sys

REGION = "eu-west-3"

# The discard port: nothing answers there.
_NOWHERE = "http://127.0.0.1:9"


def offline_environment(endpoint: str = _NOWHERE) -> dict[str, str]:
    """This process's variables, with AWS's clients sent to a loopback endpoint."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("AWS_")}
    return kept | {
        "AWS_ACCESS_KEY_ID": "test",
        "AWS_SECRET_ACCESS_KEY": "test",
        "AWS_REGION": REGION,
        "AWS_DEFAULT_REGION": REGION,
        "AWS_ENDPOINT_URL": endpoint,
        "AWS_ENDPOINT_URL_S3_FOR_CLOUDFORMATION": endpoint,
        "AWS_CONFIG_FILE": os.devnull,
        "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
        "AWS_EC2_METADATA_DISABLED": "true",
        "CDK_DISABLE_CLI_TELEMETRY": "true",
        "CDK_DISABLE_VERSION_CHECK": "true",
    }


def is_offline() -> bool:
    """If so, there is no stack to read, and nothing can be deployed either."""
    return os.environ.get("AWS_ENDPOINT_URL") == _NOWHERE


if __name__ == "__main__":
    os.execvpe(sys.argv[1], sys.argv[1:], offline_environment())
