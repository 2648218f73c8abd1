import pytest
from django.contrib.auth.models import Permission
from django.db import connection

from games.models import Deal


@pytest.fixture
def empty(db):
    """A site without the catalogue, so that a test decides what is known."""
    with connection.cursor() as cursor:  # The ORM would load each row first.
        cursor.execute(f"DELETE FROM {Deal._meta.db_table}")


@pytest.fixture
def staff_with(client, django_user_model):
    """Logs the client in as a member of staff who holds just these permissions."""

    def log_in(*codenames):
        user = django_user_model.objects.create_user("-".join(["staff", *codenames]), is_staff=True)
        user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client.force_login(user)
        return client

    return log_in
