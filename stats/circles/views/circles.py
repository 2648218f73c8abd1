"""A player's circles, and one circle as a member or a visitor sees it."""

from django.contrib import messages
from django.db.models import Count
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.models import Player
from games.players import limits
from games.players.identity import visitor
from games.web.forms import page_or_form, posted
from stats.circles import joining
from stats.circles.boards import boards_of
from stats.circles.forms import CircleForm, JoinForm
from stats.circles.live import CircleBoards, CircleReader
from stats.circles.models import Circle, Member, Rival
from stats.circles.views import pages
from stats.circles.views.challenges import deal_title
from stats.daily import dates, zones
from stats.daily.models import Profile

LATEST_CHALLENGES = 10


@page_or_form
def listing(request: HttpRequest) -> HttpResponse:
    form = CircleForm(posted(request))
    return pages.form_page(
        request,
        form,
        limits.NEW_CIRCLES,
        act=lambda player, name: redirect(joining.make_circle(player, name)),
        show=lambda status: _list_page(request, form, status),
    )


def _list_page(request: HttpRequest, form: CircleForm, status: int) -> HttpResponse:
    player, now = visitor(request).player, timezone.now()
    members = Member.objects.filter(player=player).select_related("circle").order_by("circle__name")
    boards = boards_of([member.circle_id for member in members], zones.today_for(request, now))
    rows = [
        (member.circle, len(each.today), each.row_of(member.player_id))
        for member in members
        if (each := boards.get(member.circle_id))
    ]
    seats = Rival.objects.filter(player=player).select_related("challenge__deal__daily")
    seats = seats.annotate(people=Count("challenge__rivals")).order_by("-pk")
    listed = seats if "all" in request.GET else seats[:LATEST_CHALLENGES]
    context = {
        "title": _("Circles"),
        "form": form,
        "circles": rows,
        "challenges": [(seat, deal_title(seat.challenge.deal, now)) for seat in listed],
        "cut_short": seats.count() > len(listed),
    }
    return pages.page(request, "list", context, status)


@page_or_form
def circle(request: HttpRequest, code: str) -> HttpResponse:
    """Opening it joins nothing. Its form joins, or changes a member's nickname."""
    player = visitor(request).player
    found = Circle.objects.filter(code=code.lower()).first()
    if not found:
        seats = Member.objects.filter(player=player, circle__former_code=code.lower())
        if seat := seats.first():
            return redirect(seat.circle)
        messages.error(request, _("That circle has been deleted, or its link has changed."))
        return _list_page(request, CircleForm(), 404)
    member = found.members.filter(player=player).select_related("player__profile").first()
    form = pages.join_form(request, member)

    def join(joiner: Player, nickname: str) -> HttpResponse:
        joining.join(joiner, found.code, nickname)
        return redirect(found)

    def show(status: int) -> HttpResponse:
        if member:
            return _circle_page(request, found, member, form, status)
        context = {
            "circle": found,
            "people": found.members.count(),
            "form": form,
            "off_board": player and Profile.of(player).off_board,
        }
        return pages.page(request, "join", context, status)

    return pages.form_page(request, form, limits.JOINS, act=join, show=show)


def _circle_page(
    request: HttpRequest, circle: Circle, member: Member, form: JoinForm, status: int
) -> HttpResponse:
    today = zones.today_for(request, timezone.now())
    reader = CircleReader(circle.pk, member.player_id)
    words = _("Join “%(name)s”, and compare on King Tut’s daily deal.") % {"name": circle.name}
    context = {
        "title": circle.name,
        "circle": circle,
        "member": member,
        "form": form,
        "today": today,
        "alone": circle.members.count() == 1,
        "boards": CircleBoards(today).pages({reader})[reader],
        "invitation": pages.invitation(request, circle.get_absolute_url(), words),
    }
    return pages.page(request, "circle", context, status)


@require_safe
def live(request: HttpRequest, pk: int, day: str) -> HttpResponse:
    """What a socket would push, for a page that has none."""
    wanted, player = dates.parse_open(day, timezone.now()), visitor(request).player
    if not wanted:
        raise Http404
    member = Member.objects.filter(circle=pk, player=player).first()
    reader = CircleReader(member.circle_id, member.player_id) if member else CircleReader(0, None)
    return HttpResponse(CircleBoards(wanted).pages({reader})[reader])
