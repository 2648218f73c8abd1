"""A released migration imports this name, so it has to stay here."""

from games.engine.layouts import PYRAMID

SLOTS = PYRAMID.size
