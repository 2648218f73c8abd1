from django.urls import path

from games.review import views

app_name = "review"

urlpatterns = [
    path("solver/", views.question, name="question"),
    path("solver/<rules>/<deal>/", views.answer, name="answer"),
]
