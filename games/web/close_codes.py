"""Why a socket was closed, as the WebSocket protocol numbers it."""

FINISHED = 1000
TRY_AGAIN_LATER = 1013
