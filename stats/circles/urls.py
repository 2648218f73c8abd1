from django.urls import include, path
from django.views.generic import RedirectView

from stats.circles.views import challenges, circles, keeping

# A member's own pages go by the circle's id, which stays when its link is changed.
circle_patterns = [
    path("", circles.listing, name="list"),
    path("<slug:code>/", circles.circle, name="circle"),
    path("my/<int:pk>/live/<day>/", circles.live, name="live"),
    path("my/<int:pk>/", keeping.settings, name="settings"),
    path("my/<int:pk>/leave/", keeping.leave, name="leave"),
    path("my/<int:pk>/remove/<int:member_pk>/", keeping.remove, name="remove"),
    path("my/<int:pk>/new-link/", keeping.change_link, name="change-link"),
    path("my/<int:pk>/delete/", keeping.delete, name="delete"),
]
challenge_patterns = [
    path("", challenges.make, name="make"),
    path("<slug:code>/", challenges.challenge, name="challenge"),
    path("<slug:code>/live/", challenges.live, name="live"),
    path("<slug:code>/leave/", challenges.leave, name="leave"),
    path("<slug:code>/game/<int:rival_pk>/", challenges.game, name="game"),
]

urlpatterns = [
    path("friends/", RedirectView.as_view(pattern_name="circles:list")),
    path("circles/", include((circle_patterns, "circles"))),
    path("challenge/", include((challenge_patterns, "challenges"))),
]
