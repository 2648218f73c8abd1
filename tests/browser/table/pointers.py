"""A mouse and a finger that drag, through the browser's own input pipeline."""


def point_on(locator, across=0.5, down=0.2):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


class Mouse:
    def __init__(self, page):
        self.mouse = page.mouse

    def press(self, point):
        self.mouse.move(*point)
        self.mouse.down()

    def move(self, point):
        self.mouse.move(*point, steps=2)

    def release(self):
        self.mouse.up()


class Finger:
    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)

    def send(self, kind, *points):
        touches = [{"x": x, "y": y, "id": at} for at, (x, y) in enumerate(points)]
        self.session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, point):
        self.send("touchStart", point)

    def move(self, point):
        self.send("touchMove", point)

    def release(self):
        self.send("touchEnd")


def drag(pointer, start, end):
    pointer.press(start)
    pointer.move(end)
    pointer.release()
