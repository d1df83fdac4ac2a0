"""The app that `cdk` runs. Every synthesis goes through cdk-nag."""

import subprocess
import sys

from aws_cdk import App, Validations
from cdk_nag import AwsSolutionsChecks

from .bundles import Bundles, build_bundles
from .settings import SetupError, read_settings
from .stack import CoincheStack


def define(app: App) -> CoincheStack:
    settings = read_settings(app.node.try_get_context)
    bundles = build_bundles(settings.architecture)
    if bots := settings.variables.get("COINCHE_DAILY_BOTS"):
        _check_bots(bots, bundles)
    Validations.of(app).add_plugins(AwsSolutionsChecks(app))
    return CoincheStack(app, settings=settings, bundles=bundles)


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
        define(app)
    except SetupError as error:
        sys.exit(f"coinche: {error}")
    app.synth()


if __name__ == "__main__":
    main()
