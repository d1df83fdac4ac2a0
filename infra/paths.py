"""Where the app finds the rest of the project."""

from pathlib import Path
from typing import Final

ROOT: Final = Path(__file__).parents[1]
CDK_JSON: Final = ROOT / "cdk.json"
ENGINE: Final = ROOT / "layers" / "engine" / "coinche"
HANDLERS: Final = ROOT / "functions" / "coinche_api"
SITE: Final = ROOT / "frontend" / "dist"
SECURITY_HEADERS: Final = ROOT / "cli" / "coinche_cli" / "server" / "security_headers.json"
TOOLS: Final = ROOT / ".tools"
UV: Final = TOOLS / "uv" / "bin" / "uv"
BUNDLES: Final = ROOT / "build" / "lambda"
