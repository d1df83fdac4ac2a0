"""The app that `cdk` runs. Every synthesis goes through cdk-nag."""

import json
import subprocess
import sys
from collections.abc import Callable

from aws_cdk import App, Validations
from cdk_nag import AwsSolutionsChecks

from . import paths
from .bundles import Bundles, build_bundles
from .choices import Choices, read_request, settled
from .deployed import deployed_choices
from .offline import is_offline
from .settings import SetupError, read_settings, stack_name
from .stack import CoincheStack


def define(app: App, deployed: Callable[[str], Choices]) -> CoincheStack:
    """`deployed` gives the choices that a stack of that name has now."""
    request = read_request(app.node.get_all_context(), json.loads(paths.CDK_JSON.read_bytes()))
    choices = settled(deployed(stack_name(request.stage)), request)
    settings = read_settings(request.stage, choices.current)
    bundles = build_bundles(settings.architecture)
    if bots := settings.variables.get("COINCHE_DAILY_BOTS"):
        _check_bots(bots, bundles)
    Validations.of(app).add_plugins(AwsSolutionsChecks(app))
    return CoincheStack(app, choices=choices, settings=settings, bundles=bundles)


def never_deployed(stack: str) -> Choices:
    return Choices()


def _check_bots(name: str, bundles: Bundles) -> None:
    """Asks the engine about to be deployed. A wrong name would only show at midnight."""
    script = "import sys, coinche.bots; coinche.bots.newest_bot_id(sys.argv[1])"
    command = [sys.executable, "-B", "-S", "-c", script, name]
    done = subprocess.run(command, cwd=bundles.engine / "python", capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.splitlines()[-1].partition(": ")[2]
        raise SetupError(f"the context 'daily_bots' names an {cause}")


def main() -> None:
    app = App()
    try:
        define(app, never_deployed if is_offline() else deployed_choices)
    except SetupError as error:
        sys.exit(f"coinche: {error}")
    app.synth()


if __name__ == "__main__":
    main()
