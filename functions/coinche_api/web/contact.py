"""The operator's address, which the privacy page gets when it is served or deployed."""

import html
from typing import Final

PRIVACY_PAGE: Final = "confidentialite.html"
ADDRESS: Final = r"[\w.+-]+@[\w-]+(\.[\w-]+)+"

_PLACE: Final = '<p id="contact" hidden></p>'


def with_contact(page: str, address: str) -> str:
    link = '<a href="mailto:{0}">{0}</a>'.format(html.escape(address))
    return page.replace(
        _PLACE, f'<p id="contact">Une question, un pseudo à signaler&nbsp;? Écris à {link}.</p>'
    )
