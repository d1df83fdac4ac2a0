"""MiniStack, an emulator of AWS, on loopback and with IAM enforced: for tests and benchmarks."""

import os
import platform
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Final

import boto3

from . import paths
from .interpreter import PYTHON_VERSION, runtime_python
from .offline import REGION, offline_environment
from .settings import SetupError

MINISTACK: Final = "ministack==1.5.33"
THIS_ARCHITECTURE: Final = "arm64" if platform.machine() == "aarch64" else "x86_64"


def lambda_python() -> Path:
    """What runs the built functions on this computer."""
    python = runtime_python()
    if platform.system() != "Linux" or python is None:
        raise SetupError(f"the built functions run on Linux with Python {PYTHON_VERSION} alone")
    return python


def client(service: Any, endpoint: str, **keys: Any) -> Any:
    keys = {"aws_access_key_id": "test", "aws_secret_access_key": "test"} | keys
    return boto3.client(service, endpoint_url=endpoint, region_name=REGION, **keys)


@contextmanager
def emulator(folder: Path) -> Iterator[str]:
    """Yields its endpoint, and keeps its log and its files in the folder."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    endpoint = f"http://127.0.0.1:{port}"
    environment = offline_environment(endpoint) | {
        "AUTH": "true",
        "BIND_HOST": "127.0.0.1",
        "GATEWAY_PORT": str(port),
        "SFTP_ENABLED": "0",
        "IOT_MTLS_ENABLED": "0",
        "TMPDIR": str(folder),
    }
    command, log = [str(_installed()), "-m", "ministack"], folder / "ministack.log"
    with (
        log.open("w") as out,
        subprocess.Popen(
            command, env=environment, cwd=folder, stdout=out, stderr=out, start_new_session=True
        ) as process,
    ):
        try:
            while not _listens(port):
                if process.poll() is not None:
                    raise SetupError(f"the emulator did not start: {log.read_text()}")
                time.sleep(0.1)
            yield endpoint
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)  # The functions' processes too.


def _installed() -> Path:
    """In a venv of its own, because it runs the functions with the Python that runs it."""
    venv = paths.TOOLS / "ministack"
    uv = [str(paths.UV), "--quiet"]
    subprocess.run([*uv, "venv", "--allow-existing", "--python", lambda_python(), venv], check=True)
    subprocess.run([*uv, "pip", "install", "--python", venv, MINISTACK], check=True)
    return venv / "bin" / "python"


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
