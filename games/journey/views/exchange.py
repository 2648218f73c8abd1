"""The one request by which a browser and the server tell each other of puzzles and stars."""

import json

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.journey import stars
from games.players import limits
from games.players.identity import visitor
from games.puzzles import results
from games.puzzles.losses import latest_losses
from games.web.errors import error_text


@require_POST
def exchange(request: HttpRequest) -> HttpResponse:
    """Take what a browser has not sent. Give it everything, and the losses to make puzzles of."""
    try:
        solved, won = (json.loads(request.POST.get(name, "[]")) for name in ("results", "journey"))
        # Before they are checked, which is most of the work.
        for records in (solved, won):
            if isinstance(records, list) and len(records) <= limits.MAX_PUZZLE_RESULTS:
                limits.spend(request, limits.PUZZLE_RESULTS, len(records))
        new_results, new_stars = results.read(solved, timezone.now()), stars.read(won)
    except results.DamagedResultsError as error:
        return error_text(400, str(error))
    except (ValueError, RecursionError):
        return error_text(400, _("The fields results and journey must be JSON"))
    caller = visitor(request)
    if new_results or new_stars:
        player = caller.enrol()
        results.merge(player, new_results)
        stars.merge(player, new_stars)
    return JsonResponse(
        {
            "results": results.records_of(caller.player),
            "stars": stars.of(caller.player),
            "losses": latest_losses(caller.player),
        }
    )
