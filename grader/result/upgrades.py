"""Brings the records of earlier releases up to date as they are read."""

from typing import Any

from grader.result.record import Result


def upgrade_result(result: Result) -> Result:
    """Add `is_blank` to the checks that lack it. Earlier releases told it only by these words."""
    for check in result.checks():
        if check.is_blank is None:
            check.is_blank = check.status == "missing" and check.message.startswith("Not attempted")
    return result


def class_from_format_1(record: dict[str, Any]) -> dict[str, Any]:
    """A `class.json` of format 1, with the fields of the present format.

    Format 1 had a roster and a late policy in place of settings, and named no number's LMS.
    """
    layout = record["layout"]
    lms = layout if layout in ("Canvas", "Moodle") else ""
    policy = record.get("late_policy")
    settings = _late_settings(policy) if policy else {}
    if roster := record.get("roster"):
        settings["roster"] = [_with_lms(person, lms) for person in roster]
    if settings:
        settings["revision"] = 1
    submissions = [
        listed | {"origin": _origin(listed["id"], listed.get("origin", {}), layout, lms)}
        for listed in record["listings"]
    ]
    return record | {"settings": settings, "listings": submissions}


def _late_settings(policy: dict[str, Any]) -> dict[str, Any]:
    extensions = [
        {"person": {"netid": netid}, "deadline": deadline}
        for netid, deadline in policy["extensions"].items()
    ]
    return {
        "deadline": {"moment": policy["deadline"], "zone": policy["zone"]},
        "grace": policy["grace_minutes"] or None,
        "late_penalty": policy["percent_per_day"] or None,
        "extensions": extensions or None,
    }


def _with_lms(person: dict[str, str], lms: str) -> dict[str, str]:
    return person | {"lms": lms} if person.get("lms_id") else person


def _origin(identifier: str, origin: dict[str, Any], layout: str, lms: str) -> dict[str, Any]:
    """An origin with the `label` and `handback` that format 1 left to the layout."""
    people = [_with_lms(person, lms) for person in origin.get("people", ())]
    added = {}
    if people and layout == "Canvas":
        added = {"label": identifier.rpartition("_")[0]}
    elif people and layout == "Moodle":
        added = {"label": people[0]["name"], "handback": f"{identifier}_assignsubmission_file_/"}
    elif layout == "CMSX":
        added = {"handback": f"Submissions/{identifier}/"}
    return origin | added | {"people": people}
