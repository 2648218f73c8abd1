from tests.stats.daily.conftest import clock, me, visitor

__all__ = ["clock", "me", "visitor"]
