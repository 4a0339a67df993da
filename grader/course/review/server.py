"""Serves the marking page on loopback, to whoever has the token."""

import logging
import secrets
import socket
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, cast, get_args

import msgspec
from flask import Flask, Response, abort, request, send_file, url_for
from werkzeug.serving import make_server

from grader.course.gradebook import GradedClass
from grader.course.marks import ConflictError, Kind, Mark
from grader.course.publish import publish
from grader.course.review.desk import Desk
from grader.errors import InputError
from grader.reports.templating import environment
from grader.reports.terminal import say
from grader.result.store import CLASSROOM, PDF

HOST = "127.0.0.1"


class _Results:
    """Follows regrades, and keeps the pages and grades.csv up to date in the background."""

    def __init__(self, graded: GradedClass) -> None:
        self._store = graded.store
        self._desk, self._written_at = Desk(graded), self._last_written()
        self._publishing = threading.Lock()
        self.changed = threading.Event()

    def _last_written(self) -> int:
        with suppress(FileNotFoundError):
            return (self._store.folder / CLASSROOM).stat().st_mtime_ns
        return 0

    @property
    def desk(self) -> Desk:
        if (written_at := self._last_written()) != self._written_at:
            self._desk, self._written_at = Desk(GradedClass.open(self._store)), written_at
        return self._desk

    def publish(self) -> None:
        with self._publishing:
            try:
                self._store.require_results()  # or the lock would make a moved folder again
                with self._store.locked():
                    publish(self.desk.graded)
            except (InputError, OSError) as error:
                say(f"The marks are saved, but the pages were not updated: {error}", errors=True)

    def keep_publishing(self) -> None:
        while self.changed.wait():
            self.changed.clear()
            self.publish()


def serve(graded: GradedClass, port: int, announce: Callable[[str], None]) -> None:
    results, token = _Results(graded), secrets.token_urlsafe(24)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log would hold the token
    with socket.create_server((HOST, port)) as listener:
        server = make_server(
            HOST, port, _application(results, token), threaded=True, fd=listener.fileno()
        )
        results.changed.set()
        threading.Thread(target=results.keep_publishing, daemon=True).start()
        announce(f"http://{HOST}:{listener.getsockname()[1]}/?token={token}")
        server.serve_forever()  # until Ctrl-C
    results.publish()


class _ItemValue(msgspec.Struct):
    part: str
    item: str
    points: float


def _application(results: _Results, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 20 << 20
    # A PDF can learn its own address, so that one carries a token that opens nothing else.
    pdf_token, nonce = secrets.token_urlsafe(24), secrets.token_urlsafe(16)

    def answer(content: Any, status: int = 200) -> Response:
        return Response(msgspec.json.encode(content), status, mimetype="application/json")

    def queue_asked_for() -> tuple[Kind, str]:
        if request.args["kind"] not in get_args(Kind):
            abort(404)
        return cast(Kind, request.args["kind"]), request.args["target"]

    def submission_asked_for() -> str:
        if request.args["id"] not in results.desk.graded.summaries:
            abort(404)
        return request.args["id"]

    @app.before_request
    def require_token() -> None:
        expected = pdf_token if request.endpoint == "pdf" else token
        is_local = request.host.partition(":")[0] in (HOST, "localhost")
        if not (
            is_local
            and secrets.compare_digest(request.args.get("token", "").encode(), expected.encode())
        ):
            abort(403, "Open the address that `grader review` printed, with its token.")

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["X-Frame-Options"] = "SAMEORIGIN"
        response.headers["Cache-Control"] = "no-store"
        return response

    @app.errorhandler(InputError)
    @app.errorhandler(msgspec.DecodeError)
    def refuse(error: Exception) -> Response:
        return answer({"error": str(error)}, 400)

    @app.errorhandler(ConflictError)
    def report_conflict(error: Exception) -> Response:
        return answer({"error": "This mark was changed in another tab; here it is as saved"}, 409)

    @app.get("/")
    def page() -> str:
        desk = results.desk
        template = environment().get_template("review.html")
        return template.render(assignment=desk.assignment, queues=desk.queues(), nonce=nonce)

    @app.get("/queue")
    def queue() -> Response:
        return answer(results.desk.queue(*queue_asked_for()))

    @app.get("/work")
    def work() -> Response:
        identifier = submission_asked_for()
        address = url_for("pdf", id=identifier, token=pdf_token)
        return answer(results.desk.work(identifier, *queue_asked_for(), address))

    @app.get("/pdf")
    def pdf() -> Response:
        path = results.desk.graded.store.folder / submission_asked_for() / PDF
        return send_file(path, "application/pdf") if path.is_file() else abort(404)

    @app.post("/marks")
    def save_marks() -> Response:
        saved = results.desk.save(msgspec.json.decode(request.get_data(), type=list[Mark]))
        results.changed.set()
        return answer(saved)

    @app.post("/rubric")
    def set_item_value() -> Response:
        value = msgspec.json.decode(request.get_data(), type=_ItemValue)
        results.desk.set_item_value(value.part, value.item, value.points)
        results.changed.set()
        return answer(None)

    return app
