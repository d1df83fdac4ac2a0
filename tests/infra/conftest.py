import json
from dataclasses import dataclass
from pathlib import Path

import pytest
from aws_cdk import App

from infra import paths
from infra.app import define, never_deployed
from tests.support.site import write_site


@dataclass
class Synthesis:
    name: str
    template: dict
    folder: Path

    def resources(self, kind, prefix=""):
        return {
            name: resource
            for name, resource in self.template["Resources"].items()
            if resource["Type"].removeprefix("AWS::") == kind and name.startswith(prefix)
        }

    def all(self, kind, prefix=""):
        return [resource["Properties"] for resource in self.resources(kind, prefix).values()]

    def one(self, kind, prefix=""):
        [found] = self.all(kind, prefix)
        return found

    def referred(self, reference):
        return self.template["Resources"][reference["Ref"]]["Properties"]

    def asset(self, key):
        """The folder that `cdk deploy` zips and uploads under this key."""
        files = json.loads((self.folder / f"{self.name}.assets.json").read_text())["files"]
        return self.folder / files[key.removesuffix(".zip")]["source"]["path"]

    def function_assets(self, function):
        """The function's code, then its layers."""
        layers = [self.referred(layer)["Content"] for layer in function["Layers"]]
        return [self.asset(code["S3Key"]) for code in (function["Code"], *layers)]


@pytest.fixture(scope="session")
def synthesize(tmp_path_factory):
    """Raises if cdk-nag finds anything, as `cdk synth` does."""
    defaults = json.loads((paths.ROOT / "cdk.json").read_text())["context"]
    defaults["site"] = str(write_site(tmp_path_factory.mktemp("site")))

    def synthesize(deployed=never_deployed, **context):
        folder = tmp_path_factory.mktemp("cdk.out")
        app = App(context=defaults | context, outdir=str(folder))
        name = define(app, deployed).stack_name
        return Synthesis(name, app.synth().get_stack_by_name(name).template, folder)

    return synthesize


@pytest.fixture(scope="session")
def stack(synthesize):
    return synthesize()
