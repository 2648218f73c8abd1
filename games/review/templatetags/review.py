from django import template

register = template.Library()


@register.filter
def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


@register.filter
def rest(share: float) -> float:
    """What is left of the whole, since SVG measures a standing bar from the top."""
    return 1 - share
