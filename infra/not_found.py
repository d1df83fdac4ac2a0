"""Answers a missing address with the site's own page.

CloudFront's error pages are the whole distribution's, and would replace the API's JSON too. So a
function on the site's behaviour knows the site's files, and holds that page.
"""

import json
from pathlib import Path
from typing import Final

from aws_cdk import aws_cloudfront as cloudfront
from constructs import Construct

from .edge_policies import global_name
from .settings import SetupError

_MOST_BYTES: Final = 10_000
# A tab that is open may still ask for an earlier version's assets.
_CODE: Final = """var FILES = %s;
var PAGE = %s;
function handler(event) {
  var uri = event.request.uri;
  if (uri.startsWith("/assets/") || FILES.includes(uri)) return event.request;
  return {
    statusCode: 404,
    statusDescription: "Not Found",
    headers: {
      "content-type": { value: "text/html; charset=utf-8" },
      "cache-control": { value: "no-cache" },
    },
    body: PAGE,
  };
}
"""


def not_found(scope: Construct, site: Path) -> cloudfront.FunctionAssociation:
    paths = (file.relative_to(site) for file in site.rglob("*") if file.is_file())
    files = ["/", *sorted(f"/{path.as_posix()}" for path in paths if path.parts[0] != "assets")]
    page = site / "404.html"
    body = page.read_text(encoding="utf-8") if page.is_file() else "Not found"
    code = _CODE % (json.dumps(files), json.dumps(body))
    if len(code) > _MOST_BYTES:
        raise SetupError(
            f"{page} and the names of the site's files take more than {_MOST_BYTES} bytes"
        )
    function = cloudfront.Function(
        scope,
        "NotFound",
        function_name=global_name(scope, "NotFound"),
        code=cloudfront.FunctionCode.from_inline(code),
        runtime=cloudfront.FunctionRuntime.JS_2_0,
    )
    return cloudfront.FunctionAssociation(
        function=function, event_type=cloudfront.FunctionEventType.VIEWER_REQUEST
    )
