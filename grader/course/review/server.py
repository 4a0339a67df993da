"""Serves the marking page on loopback, to whoever has the token."""

import logging
import secrets
import socket
import threading
from collections.abc import Callable

from flask import Flask, Response, abort, request
from werkzeug.serving import make_server

from grader.course.graded_class import GradedClass
from grader.course.review.live_results import LiveResults
from grader.course.review.routes import file_routes, marking_routes
from grader.preview.reader import Reader

HOST = "127.0.0.1"
_MAX_REQUEST_BYTES = 20 << 20


def serve(
    graded: GradedClass, port: int, announce: Callable[[str], None], marker: str | None = None
) -> None:
    """Serve the marking page until Ctrl-C. `announce` is given its address, with the token."""
    results = LiveResults(graded, marker)
    token = secrets.token_urlsafe(24)
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # its log would hold the token
    private = [graded.store.folder, graded.store.marks_path]
    with socket.create_server((HOST, port)) as listener, Reader(private) as reader:
        application = _application(results, reader, token)
        server = make_server(HOST, port, application, threaded=True, fd=listener.fileno())
        results.changed.set()
        threading.Thread(target=results.keep_publishing, daemon=True).start()
        announce(f"http://{HOST}:{listener.getsockname()[1]}/?token={token}")
        server.serve_forever()  # until Ctrl-C
    results.publish()


def _application(results: LiveResults, reader: Reader, token: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = _MAX_REQUEST_BYTES
    # A student's file can learn its own address, so that carries a token that changes no mark.
    file_token = secrets.token_urlsafe(24)
    files = file_routes(results, reader)
    app.register_blueprint(files)
    app.register_blueprint(marking_routes(results, reader, token, file_token))

    @app.before_request
    def require_token() -> None:
        expected = file_token if request.blueprint == files.name else token
        is_local = request.host.partition(":")[0] in (HOST, "localhost")
        given = request.args.get("token", "")
        if not (is_local and secrets.compare_digest(given.encode(), expected.encode())):
            abort(403, "Open the address that `grader review` printed, with its token.")

    @app.after_request
    def harden(response: Response) -> Response:
        response.headers["Referrer-Policy"] = "no-referrer"
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.headers["X-Frame-Options"] = "SAMEORIGIN"
        response.headers["X-DNS-Prefetch-Control"] = "off"
        response.headers["Cache-Control"] = "no-store"
        return response

    return app
