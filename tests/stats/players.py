from django.http import HttpRequest

from games.players.identity import visitor


def player_of(client):
    """The player whose key is in a test client's cookies, or None."""
    request = HttpRequest()
    request.COOKIES = {name: cookie.value for name, cookie in client.cookies.items()}
    return visitor(request).player
