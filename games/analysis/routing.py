from django.urls import path

from games.analysis.admin.consumers import SurveyProgress

staff = [path("admin/review/survey/<int:survey_id>/progress/", SurveyProgress.as_asgi())]
