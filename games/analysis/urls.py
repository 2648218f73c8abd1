from django.urls import path

from games.analysis.page import views

app_name = "analysis"

urlpatterns = [
    path("solver/", views.question, name="question"),
    path("solver/<rules>/<deal>/", views.answer, name="answer"),
]
