"""Reads the site's templates without their indentation, which is 5% of a compressed page.

So a template cannot hold indented text in a `<pre>`: pass that in as a value.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return re.sub(r"(?m)^ +", "", super().get_contents(origin))
