"""The one script of a feedback page, and the policy that lets just that run."""

import hashlib
from base64 import b64encode

# Unlike the clipboard API, this also works in an LMS's frame and over plain HTTP.
HANDLER = (
    "getSelection().selectAllChildren(this.parentNode.nextElementSibling.firstElementChild);"
    "this.textContent=document.execCommand('copy')?'Copied':'Selected'"
)
_DIGEST = b64encode(hashlib.sha256(HANDLER.encode()).digest()).decode()
POLICY = f"'unsafe-hashes' 'sha256-{_DIGEST}'"
