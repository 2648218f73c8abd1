from django import template

register = template.Library()


@register.filter
def percent(share: float | None) -> str:
    return "" if share is None else f"{share:.1%}"


@register.filter
def sampled(share: float | None) -> str:
    """No win in a thousand playouts does not mean that there could be none."""
    return "under 0.1%" if share is not None and share < 0.001 else percent(share)


@register.filter
def rest(share: float) -> float:
    """What is left of the whole, since SVG measures a standing bar from the top."""
    return 1 - share
