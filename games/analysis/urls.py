from django.urls import path

from games.analysis.page.answer import answer
from games.analysis.page.question import question

app_name = "analysis"

urlpatterns = [
    path("solver/", question, name="question"),
    path("solver/<rules>/<deal>/", answer, name="answer"),
]
