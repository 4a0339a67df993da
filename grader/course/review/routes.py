"""The marking page's routes. The server checks each request's token first."""

import io
import posixpath
import secrets
from typing import Any, cast, get_args

import msgspec
from flask import Blueprint, Response, abort, request, send_file, url_for

from grader.course.marking.history import Change
from grader.course.marking.marks import RUBRIC, ConflictError, Kind, Mark, MarkStore
from grader.course.marking.rubrics import ItemEdit
from grader.course.queues import Queues
from grader.course.review.live_results import LiveResults, NotReadyError
from grader.course.review.queue_items import describe_queue, overview
from grader.course.review.work import read_copy, render_work, writing_of
from grader.errors import InputError
from grader.preview.reader import Reader
from grader.reports.templating import TEMPLATES, environment
from grader.reports.text import escape_controls
from grader.result.record import Result
from grader.result.store import PDF
from grader.result.summary import fingerprint

_SCRIPTS = {path.name: path for path in (TEMPLATES / "review").glob("*.js")}
# An SVG picture is a document too, if it is opened by itself.
_INERT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


class _ItemValue(msgspec.Struct):
    part: str
    item: str
    points: float


def _json_response(content: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, mimetype="application/json")


def _queue_asked_for() -> tuple[Kind, str]:
    if request.args["kind"] not in get_args(Kind):
        abort(404)
    return cast(Kind, request.args["kind"]), request.args["target"]


def _submission_asked_for(results: LiveResults) -> str:
    if request.args["id"] not in results.editor.graded.summaries:
        abort(404)
    return request.args["id"]


def _rubric_history(part: str, marks: MarkStore) -> list[Change]:
    """The changes to all the items of a part's rubric, the oldest first."""
    changes = []
    for (_, kind, target), item_changes in marks.history().items():
        if kind == RUBRIC and target == part:
            changes += item_changes
    return sorted(changes, key=lambda change: change.at)


def marking_routes(results: LiveResults, reader: Reader, token: str, file_token: str) -> Blueprint:
    """The routes of the page itself, and those by which it reads and saves marks.

    `token` goes into the addresses of its scripts, and `file_token` into those of students' files.
    """
    routes = Blueprint("marking", __name__)
    nonce = secrets.token_urlsafe(16)

    def file_address(route: str, **parameters: Any) -> str:
        return url_for(f"files.{route}", token=file_token, **parameters)

    @routes.errorhandler(InputError)
    @routes.errorhandler(msgspec.DecodeError)
    def refuse(error: Exception) -> Response:
        is_temporary = isinstance(error, NotReadyError)
        return _json_response({"error": str(error), "is_temporary": is_temporary}, 400)

    @routes.errorhandler(ConflictError)
    def report_conflict(error: ConflictError) -> Response:
        return _json_response({"error": str(error), "stored": error.stored}, 409)

    @routes.get("/")
    def page() -> str:
        editor = results.editor
        addresses = (url_for(".script", name=name) for name in _SCRIPTS)
        template = environment().get_template("review.html")
        return template.render(
            assignment=editor.assignment,
            class_id=fingerprint(editor.graded.store.marks_path, editor.assignment.name),
            marker=editor.marker,
            queues=editor.queues(),
            scripts={address: f"{address}?token={token}" for address in addresses},
            nonce=nonce,
        )

    @routes.get("/scripts/<name>")
    def script(name: str) -> Response:
        return send_file(_SCRIPTS[name], "text/javascript") if name in _SCRIPTS else abort(404)

    @routes.get("/queue")
    def queue() -> Response:
        return _json_response(results.editor.queue(*_queue_asked_for()))

    @routes.get("/state")
    def state() -> Response:
        """A queue and the overview, or null if nothing has changed since the version given."""
        version = results.version()  # first, so that a change meanwhile is sent next time
        if version == request.args.get("since"):
            return _json_response(None)
        queues = Queues(results.editor.graded)
        asked = _queue_asked_for()
        listed = [(kind, target) for kind, target, _ in queues.listed()]
        kind, target = asked if asked in listed else listed[0]
        described = describe_queue(queues, kind, target) | {"kind": kind, "target": target}
        return _json_response(
            {"version": version, "queue": described, "overview": overview(queues)}
        )

    @routes.get("/work")
    def work() -> Response:
        graded = results.editor.graded
        identifier = _submission_asked_for(results)
        kind, target = _queue_asked_for()
        return _json_response(render_work(graded, identifier, kind, target, reader, file_address))

    @routes.get("/history")
    def history() -> Response:
        """The changes to one mark or, for the kind `rubric`, to a part's items."""
        marks = results.editor.graded.marks
        if request.args["kind"] == RUBRIC:
            return _json_response(_rubric_history(request.args["target"], marks))
        key = _submission_asked_for(results), *_queue_asked_for()
        return _json_response(marks.history(key).get(key, []))

    @routes.post("/marks")
    def save_marks() -> Response:
        saved = results.editor.save(msgspec.json.decode(request.get_data(), type=list[Mark]))
        results.changed.set()
        return _json_response(saved)

    @routes.post("/rubric")
    def set_item_value() -> Response:
        value = msgspec.json.decode(request.get_data(), type=_ItemValue)
        results.editor.set_item_value(value.part, value.item, value.points)
        results.changed.set()
        return _json_response(None)

    @routes.post("/rubric/items")
    def edit_rubric() -> Response:
        results.editor.edit_rubric(msgspec.json.decode(request.get_data(), type=list[ItemEdit]))
        results.changed.set()
        return _json_response(None)

    return routes


def file_routes(results: LiveResults, reader: Reader) -> Blueprint:
    """The routes that serve students' files, and the pictures drawn from them."""
    routes = Blueprint("files", __name__)

    def copy_asked_for() -> tuple[Result, bytes]:
        store = results.editor.graded.store
        result = store.require_result(_submission_asked_for(results))
        content = read_copy(store, result, request.args["digest"])
        return abort(404) if content is None else (result, content)

    @routes.errorhandler(InputError)
    def refuse(error: InputError) -> Response:
        return _json_response({"error": str(error)}, 400)

    @routes.get("/pdf")
    def pdf() -> Response:
        path = results.editor.graded.store.folder / _submission_asked_for(results) / PDF
        return send_file(path, "application/pdf") if path.is_file() else abort(404)

    @routes.get("/picture")
    def picture() -> Response:
        _, content = copy_asked_for()
        drawn = reader.picture(content, request.args.get("page", 0, type=int))
        if drawn is None:
            abort(404)
        headers = {"Content-Security-Policy": _INERT_POLICY}
        return Response(drawn.content, mimetype=drawn.media_type, headers=headers)

    @routes.get("/file")
    def file() -> Response:
        result, content = copy_asked_for()
        digest = request.args["digest"]
        names = (each.name for each in writing_of(result).files if each.digest == digest)
        name = escape_controls(posixpath.basename(next(names, "picture")))
        opaque = "application/octet-stream"  # so that no browser opens it as a page of ours
        return send_file(io.BytesIO(content), opaque, as_attachment=True, download_name=name)

    return routes
