#!/usr/bin/env python
"""The `kingtut` command, for a checkout."""

from kingtut.cli import main

if __name__ == "__main__":
    main()
