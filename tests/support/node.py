"""Calls the functions of a JavaScript module in a real Node process."""

import json
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.needs import program


@contextmanager
def node_module(path):
    """Yields `call(name, *arguments)`. Arguments and results travel as JSON."""
    command = [program("node"), Path(__file__).with_name("node.js"), Path(path).resolve().as_uri()]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as process:

        def call(name, *arguments):
            print(json.dumps([name, arguments]), file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
            assert "error" not in answer, answer["error"]
            return answer.get("result")

        yield call
