"""Games whose every move is known, for tests that need a win or a dead end."""

from typing import NamedTuple


class Line(NamedTuple):
    rules: str
    deal: str
    log: str

    @property
    def address(self):
        return f"/play/{self.rules}/{self.deal}/"

    @property
    def moves(self):
        return self.log.split()

    def first(self, count):
        return " ".join(self.moves[:count])


WIN = Line(
    "king-tut",
    "28",
    "Kh 2h+Jc draw draw draw 4d+9h 5c+8c 3c+Tc Ah+Qh Ad+Qc 5s+8d 6h+7d 2s+Jh 5h+8s Kd draw As+Qd "
    "draw 4c+9s 4s+9c 6c+7c draw draw draw recycle draw draw 2c+Js draw 6s+7h",
)
PYRAMID_WIN = Line(
    "pyramid",
    "11",
    "4d+9s draw draw draw draw draw 2s+Jh draw draw 4c+9d draw draw 6c+7c draw draw draw Ah+Qc "
    "5h+8c 2d+Js draw 5s+8s 6d+7h As+Qh 3c+Td Kd 4h+9h Kc 3h+Ts 3s+Tc 2h+Jc 6h+7d",
)
RELAXED_WIN = Line(
    "relaxed-pyramid",
    "57",
    "3c+Tc 4d+9d 4c+9s 4s+9c draw draw draw draw As+Qh 5d+8c draw Kh 3d+Td Ac+Qs draw 2s+Jd "
    "6c+7s 4h+9h Ad+Qc 2c+Js Ks 6h+7d 6d+7h 3h+Ts 5s+8s Ah+Qd 2d+Jc 3s+Th 5c+8d",
)
STRICT_WIN = Line(
    "strict-pyramid",
    "109",
    "4h+9s draw 4d+9d draw 4s+9c 2s+Jc 2d+Jh Ad+Qh 5d+8s 4c+9h Kc 6h+7h 3s+Td 5c+8d draw 6c+7d "
    "Ac+Qd 2h+Jd 5h+8c 3h+Th Kh 6d+7c draw 3d+Tc 6s+7s Ks Kd Ah+Qc 2c+Js 3c+Ts As+Qs 5s+8h",
)
GIZA_WIN = Line(
    "giza",
    "2",
    "Kh As+Qh 4s+9c 5c+8c 5d+8d 2d+Jc Kd 2h+Jd 5s+8s 6c+7d Ad+Qc 3h+Td 2s+Jh 6h+7h 3c+Th 3d+Tc "
    "3s+Ts 5h+8h Ac+Qs 4c+9h 4d+9s Ah+Qd 6s+7c 4h+9d Ks 6d+7s 2c+Js Kc",
)
TRIANGLE_WIN = Line(
    "triangle",
    "83",
    "3d+Ts 5c+8c Ac+Qh 4d+9c draw 2s+Jc 6s+7d draw 2h+Jd Kh 4s+9s 5h+8h 5d+8s As+Qs 4c+9d Ks "
    "2c+Js Ah+Qd draw draw 6c+7h Kc 6d+7s Ad+Qc 6h+7c Kd 2d+Jh 3c+Th 4h+9h 3s+Td 5s+8d 3h+Tc",
)
ACES_WIN = Line(
    "four-aces",
    "57",
    "3c+Tc 4d+9d 4s+9s draw draw draw draw draw As+Qh 5d+8c draw Kh 3d+Td Ac+Qs 6c+7d 2c+Jd 4c+9h "
    "3h+Ts draw 6d+7s Ad+Qc 5s+8s 2s+Js Ah+Qd",
)
TOMB_WIN = Line(
    "tuts-tomb-1990",
    "86",
    "draw 5h+8s 3d+Th draw Ah+Qd 6c+7c 6d+7h Kc As+Qc Ks 2c+Jh 4h+9c 5s+8c draw Kh 5d+8h draw "
    "draw 2h+Jd 6h+7d 5c+8d 3c+Ts 3s+Tc Ac+Qs draw draw draw Ad+Qh 2s+Js",
)
DEAD_END = Line("king-tut", "15", "Kd draw draw draw 5d+8c 3c+Tc draw 6h+7s")
"""On a deal that could have been won."""
