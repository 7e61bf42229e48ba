"""Drives Qt 5's Chromium for browsers.js: a command in JSON a line, and an answer to each."""

import base64
import json
import sys

from PyQt5.QtCore import QBuffer, QPoint, QSocketNotifier, Qt, QUrl
from PyQt5.QtTest import QTest
from PyQt5.QtWebEngineWidgets import QWebEngineView
from PyQt5.QtWidgets import QApplication

application = QApplication(sys.argv)
view = QWebEngineView()
view.resize(1280, 800)
view.load(QUrl("about:blank"))
view.show()


def answer(value: object = None) -> None:
    print("answer", json.dumps(value), flush=True)


def obey() -> None:
    match json.loads(sys.stdin.readline() or "null"):
        case ["goto", url]:
            view.load(QUrl(url))
            answer()
        case ["evaluate", expression]:
            view.page().runJavaScript(expression, answer)
        case ["click", x, y]:
            QTest.mouseClick(view.focusProxy(), Qt.LeftButton, pos=QPoint(x, y))
            answer()
        case ["press", key]:
            QTest.keyClick(view.focusProxy(), getattr(Qt, f"Key_{key}"))
            answer()
        case ["screenshot"]:
            # The window lags behind the page.
            QTest.qWait(1000)
            png = QBuffer()
            view.grab().save(png, "PNG")
            answer(base64.b64encode(png.data()).decode())
        case _:
            application.quit()


commands = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Read)
commands.activated.connect(obey)
application.exec()
