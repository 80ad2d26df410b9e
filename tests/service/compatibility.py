"""What a change to the OpenAPI spec would break for a client of the pinned one.

`python -m tests.service.compatibility` adds new routes and fields to the pin. It refuses a breaking change.
"""

import json
import operator
import sys
from pathlib import Path

from nl2intent import Catalog
from nl2intent.service import create_app

PIN = Path(__file__).with_name("openapi.json")
_PROSE = ("title", "summary", "description", "examples", "tags")
_TIGHTER = {
    **dict.fromkeys(("maximum", "exclusiveMaximum", "maxLength", "maxItems"), operator.lt),
    **dict.fromkeys(("minimum", "exclusiveMinimum", "minLength", "minItems"), operator.gt),
    **dict.fromkeys(("pattern", "format", "const"), operator.ne),
}


def current():
    """Without its prose, and without the Intent's parts, which docs/intent.schema.json pins."""
    spec = create_app(Catalog()).openapi()
    written, schemas = spec["components"]["schemas"] | {"Intent": {"type": "object"}}, {}

    def bare(node, holds_names=False):
        if isinstance(node, list):
            return list(map(bare, node))
        if not isinstance(node, dict):
            return node
        if (name := _name(node)) and name not in schemas:
            schemas[name] = {}
            schemas[name] = bare(written[name])
        kept = (key for key in node if holds_names or key not in _PROSE)
        return {key: bare(node[key], key == "properties" and not holds_names) for key in kept}

    return {"paths": bare(spec["paths"]), "components": {"schemas": schemas}}


def breaks(old, new):
    return list(_Comparison(old, new).routes())


def _name(schema):
    return schema.get("$ref", "").rpartition("/")[2]


def _forms(schema):
    return {_name(form) or form.get("type", "anything"): form for form in schema.get("anyOf", [schema])}


def _query(operation):
    """Its parameters, as the schema of an object."""
    parameters = {f"{each['in']}:{each['name']}": each for each in operation.get("parameters", [])}
    return {
        "properties": {name: each["schema"] for name, each in parameters.items()},
        "required": [name for name, each in parameters.items() if each["required"]],
    }


class _Comparison:
    """What a client sends may only widen. What it receives may gain fields and enum values, and lose nothing."""

    def __init__(self, old, new):
        self._old, self._new, self._seen = old, new, set()

    def routes(self):
        for path, operations in self._old["paths"].items():
            for method, old in operations.items():
                place, new = f"{method.upper()} {path}", self._new["paths"].get(path, {}).get(method)
                if new is None or new["operationId"] != old["operationId"]:
                    yield f"{place} is gone or renamed"
                    continue
                yield from self._fields(_query(old), _query(new), place, sent=True)
                if new.get("requestBody", {}).get("required") and not old.get("requestBody", {}).get("required"):
                    yield f"{place} now needs a body"
                yield from self._content(old.get("requestBody", {}), new.get("requestBody", {}), place, sent=True)
                for code, response in old["responses"].items():
                    if code not in new["responses"]:
                        yield f"{place} no longer gives {code}"
                    else:
                        yield from self._content(response, new["responses"][code], f"{place} {code}", sent=False)

    def _content(self, old, new, place, sent):
        for media, body in old.get("content", {}).items():
            if media not in new.get("content", {}):
                yield f"{place} lost {media}"
            else:
                yield from self._schema(body.get("schema", {}), new["content"][media].get("schema", {}), place, sent)

    def _schema(self, old, new, place, sent):
        if sent and old.get("default") != new.get("default"):
            yield f"{place} has another default"
        old, new = _forms(old), _forms(new)
        for form in old.keys() - new.keys() if sent else new.keys() - old.keys():
            yield f"{place} can {'no longer' if sent else 'now'} be {form}"
        for form in old.keys() & new.keys():
            if not _name(old[form]):
                yield from self._form(old[form], new[form], place, sent)
            elif (form, sent) not in self._seen:
                self._seen.add((form, sent))
                named = (spec["components"]["schemas"][form] for spec in (self._old, self._new))
                yield from self._form(*named, form, sent)

    def _form(self, old, new, place, sent):
        if "enum" in new and not set(old.get("enum", [None] * sent)) <= set(new["enum"]):
            yield f"{place} lost a value"
        for bound, is_tighter in _TIGHTER.items() if sent else ():
            if bound in new and (bound not in old or is_tighter(new[bound], old[bound])):
                yield f"{place} has a tighter {bound}"
        for part in ("items", "additionalProperties"):
            if isinstance(old.get(part), dict) and isinstance(new.get(part), dict):
                yield from self._schema(old[part], new[part], f"{place}[]", sent)
        yield from self._fields(old, new, place, sent)

    def _fields(self, old, new, place, sent):
        for name, field in old.get("properties", {}).items():
            if name not in new.get("properties", {}):
                yield f"{place}.{name} is gone"
            else:
                yield from self._schema(field, new["properties"][name], f"{place}.{name}", sent)
        was, now = set(old.get("required", [])), set(new.get("required", []))
        for name in now - was if sent else (was - now) & new.get("properties", {}).keys():
            yield f"{place}.{name} is now {'required' if sent else 'optional'}"


if __name__ == "__main__":
    if PIN.exists() and (broken := breaks(json.loads(PIN.read_text("utf-8")), current())):
        sys.exit("\n".join(broken))
    PIN.write_text(json.dumps(current(), indent=1, sort_keys=True) + "\n", "utf-8")
