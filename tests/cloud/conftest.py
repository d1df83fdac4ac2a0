import json
import re
import subprocess
import sys

import httpx
import pytest

from infra import paths
from infra.emulator import THIS_ARCHITECTURE, client, emulator
from infra.offline import offline_environment


class Stage:
    """A stack on the emulator, deployed by the CDK's own command."""

    def __init__(self, endpoint, folder):
        self.endpoint = endpoint
        self._folder = folder

    def cdk(self, *args, **context):
        # The emulator cannot run the CDK's functions that fill and empty the bucket.
        context = {"site": "none", "architecture": THIS_ARCHITECTURE} | context
        command = [paths.ROOT / "node_modules/.bin/cdk", *args, "--no-notices"]
        command += ["--app", f'"{sys.executable}" -m infra.app', "--output", self._folder / "out"]
        command += [f"--context={key}={value}" for key, value in context.items()]
        environment = offline_environment(self.endpoint) | {"CDK_HOME": str(self._folder / "home")}
        done = subprocess.run(
            command, cwd=paths.ROOT, env=environment, capture_output=True, text=True, timeout=300
        )
        assert done.returncode == 0, done.stdout + done.stderr

    def deploy(self, **context):
        file = self._folder / "outputs.json"
        self.cdk("deploy", "--require-approval=never", f"--outputs-file={file}", **context)
        [(self.name, self.outputs)] = json.loads(file.read_text()).items()

    def client(self, service, **keys):
        return client(service, self.endpoint, **keys)

    def resources(self):
        found = self.client("cloudformation").list_stack_resources(StackName=self.name)
        return found["StackResourceSummaries"]

    def physical_id(self, path):
        logical_id = re.compile(path + "[0-9A-F]{8}")
        [found] = [r for r in self.resources() if logical_id.fullmatch(r["LogicalResourceId"])]
        return found["PhysicalResourceId"]

    def api(self, address="192.0.2.1"):
        """Stands in for the CDN: calls the origin, with the headers that the stack gave it."""
        found = self.client("cloudfront").get_distribution(Id=self.physical_id("EdgeDistribution"))
        origins = found["Distribution"]["DistributionConfig"]["Origins"]["Items"]
        [origin] = [each for each in origins if ".execute-api." in each["DomainName"]]
        headers = {h["HeaderName"]: h["HeaderValue"] for h in origin["CustomHeaders"]["Items"]}
        api_id = origin["DomainName"].partition(".")[0]
        return httpx.Client(
            base_url=f"{self.endpoint}/_aws/execute-api/{api_id}/$default",
            headers=headers | {"CloudFront-Viewer-Address": f"{address}:46532"},
            timeout=60,
        )


@pytest.fixture(scope="module")
def endpoint(tmp_path_factory):
    with emulator(tmp_path_factory.mktemp("emulator")) as endpoint:
        yield endpoint


@pytest.fixture(scope="module")
def new_stage(endpoint, tmp_path_factory):
    return lambda: Stage(endpoint, tmp_path_factory.mktemp("cdk"))


@pytest.fixture(scope="module")
def stage(new_stage):
    stage = new_stage()
    stage.cdk("bootstrap")
    # The bootstrap's bucket takes TLS alone, and the emulator speaks plain HTTP.
    s3 = stage.client("s3")
    [staging] = [each for each in s3.list_buckets()["Buckets"] if each["Name"].startswith("cdk-")]
    s3.delete_bucket_policy(Bucket=staging["Name"])
    stage.deploy(scores_per_hour=5)
    return stage
