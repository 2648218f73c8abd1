"""Reads the site's templates with their indentation cut to one space, to keep pages light.

That space must stay: scripts, those of earlier releases too, find the attributes in a save's answer
by it. A template cannot hold indented text in a `<pre>`, so pass that in as a value.
"""

import re

from django.template import Origin
from django.template.loaders import filesystem


class Loader(filesystem.Loader):
    def get_contents(self, origin: Origin) -> str:
        return re.sub(r"(?m)^ +", " ", super().get_contents(origin))
