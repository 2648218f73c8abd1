from django.dispatch import Signal

solution_wanted = Signal()
"""`rules`, `deal`. A receiver returns a sentence on why the solution must wait, or None.

`deal` is an `engine.Deal`, which equals any other with the same 52 cards, numbered or not.
"""
