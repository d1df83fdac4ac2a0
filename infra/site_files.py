"""Copies the built site to its bucket without breaking a tab that is open."""

import re
from pathlib import Path
from typing import Final

from aws_cdk import Stack
from aws_cdk import aws_s3 as s3
from aws_cdk.aws_s3_deployment import BucketDeployment, CacheControl, ISource, Source
from constructs import Construct

from coinche_api.web.contact import with_contact

from .findings import accept
from .functions import log_group

_FOR_A_YEAR: Final = "public, max-age=31536000, immutable"
_PREVIEW_LINK: Final = re.compile(r'((?:og:image|og:url|twitter:image)" content=")(?=/(?!/))')

_BASIC_POLICY: Final = (
    "arn:<AWS::Partition>:iam::aws:policy/service-role/AWSLambdaBasicExecutionRole"
)
_STAGED_FILES: Final = "cdk-hnb659fds-assets-<AWS::AccountId>-<AWS::Region>/*"


class SiteFiles(Construct):
    def __init__(
        self, scope: Construct, *, folder: Path, bucket: s3.IBucket, url: str, contact: str | None
    ) -> None:
        super().__init__(scope, "SiteFiles")
        self._bucket = bucket
        self._logs = log_group(self)
        assets = self._upload("Assets", [Source.asset(str(folder / "assets"))], hashed=True)
        # A later source replaces an earlier one's file of the same name.
        sources = [Source.asset(str(folder), exclude=["assets"]), *_completed(folder, url, contact)]
        pages = self._upload("Pages", sources, hashed=False)
        # No page may name a file that is not there yet.
        pages.node.add_dependency(assets)
        self._accept_findings(pages)

    def _upload(self, name: str, sources: list[ISource], *, hashed: bool) -> BucketDeployment:
        return BucketDeployment(
            self,
            name,
            sources=sources,
            destination_bucket=self._bucket,
            destination_key_prefix="assets/" if hashed else None,
            cache_control=[CacheControl.from_string(_FOR_A_YEAR if hashed else "no-cache")],
            # A tab opened before this deploy still asks for the files of its own version.
            prune=False,
            memory_limit=512,
            log_group=self._logs,
        )

    def _accept_findings(self, deployment: BucketDeployment) -> None:
        role = deployment.handler_role
        function = role.node.scope
        assert function is not None
        accept(function, "L1", "The CDK's own uploader, which picks its runtime.")
        accept(
            role, f"IAM4[Policy::{_BASIC_POLICY}]", "The CDK's own uploader writes logs with it."
        )
        bucket = self._bucket.node.default_child
        assert isinstance(bucket, s3.CfnBucket)
        actions = ("GetBucket*", "GetObject*", "List*", "Abort*", "DeleteObject*")
        for wildcard in (
            *(f"Action::s3:{action}" for action in actions),
            f"Resource::arn:<AWS::Partition>:s3:::{_STAGED_FILES}",
            f"Resource::<{Stack.of(self).get_logical_id(bucket)}.Arn>/*",
        ):
            reason = "The CDK's own uploader, held to its staging bucket and to the site's."
            accept(role, f"IAM5[{wildcard}]", reason)


def _completed(folder: Path, url: str, contact: str | None) -> list[ISource]:
    """The pages that need the site's address or the operator's, known only at deploy time."""
    sources = []
    for page in sorted(folder.glob("*.html")):
        built = page.read_text(encoding="utf-8")
        html = _PREVIEW_LINK.sub(lambda tag: tag[1] + url, built)
        html = with_contact(html, contact) if contact else html
        if html != built:
            sources.append(Source.data(page.name, html))
    return sources
