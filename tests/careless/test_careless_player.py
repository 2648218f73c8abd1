"""A careless person plays on three devices. The site must show and count what the model does."""

import os
from pathlib import Path

import pytest
from django.utils import timezone
from hypothesis import Phase
from hypothesis import settings as hypothesis_settings
from hypothesis.stateful import run_state_machine_as_test

from tests.careless.deals import plant_deals
from tests.careless.player import CarelessPlayer
from tests.support.node import node_module


@pytest.mark.slow
def test_the_table_and_the_statistics_follow_the_model(db, monkeypatch, settings):
    lines = plant_deals()
    settings.RATE_LIMITS = {"all": 0}
    clock = {}
    monkeypatch.setattr(timezone, "now", lambda: clock["now"])
    monkeypatch.setenv("TZ", "UTC")
    with node_module(Path(__file__).with_name("browser.js")) as js:
        budget = hypothesis_settings(
            max_examples=500 if os.environ.get("THOROUGH") else 30,
            stateful_step_count=30,
            # Explaining a failure traces every line of every request, and takes far too long.
            phases=[Phase.generate, Phase.shrink],
            report_multiple_bugs=False,
        )
        run_state_machine_as_test(lambda: CarelessPlayer(js, clock, lines), settings=budget)
