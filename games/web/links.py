"""Addresses that leave the site: in full, and as a picture."""

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString


def whole_address(request: HttpRequest, path: str) -> str:
    if site := settings.SITE_URL:
        return f"{site.scheme}://{site.netloc}{path}"
    return request.build_absolute_uri(path)


def qr_code(address: str) -> SafeString:
    picture = segno.make_qr(address, error="m")
    return SafeString(
        picture.svg_inline(omitsize=True, light="#fff", svgclass="qr", lineclass=None)
    )
