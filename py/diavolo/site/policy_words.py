"""Each value of each policy has a sentence of its own in `guide.ftl`, named `POLICY_VALUE`."""

from __future__ import annotations

from diavolo.core import Rules
from diavolo.site.errors import BuildError
from diavolo.site.own_games.values import policy_values
from diavolo.words import ENGLISH, Message, catalogue

# These policies have shorter words too, for use inside other sentences.
_PREFIXES_OF_SHORT_FORMS = {"builds": ("start_",), "runs": ("in_",), "by_colour": ("in_",)}


def policy_message(rules: Rules, policy: str, prefix: str = "", **values: object) -> Message:
    """What the guide says of the value that a policy has in these rules."""
    return Message(f"guide.{_entry_name(prefix, policy, getattr(rules, policy))}", **values)


def check_policies_have_words() -> None:
    """Without this, a new value would go unnoticed until some owner's game used it."""
    entries = catalogue.topic(ENGLISH.language, "guide")
    missing = [
        f"{policy} = {value!r} has no words; add {name} to words/en/guide.ftl"
        for policy, values in policy_values().items()
        for value in values
        for prefix in ("", *_PREFIXES_OF_SHORT_FORMS.get(policy, ()))
        if (name := _entry_name(prefix, policy, value)) not in entries
    ]
    if missing:
        raise BuildError("\n".join(missing))


def _entry_name(prefix: str, policy: str, value: object) -> str:
    word = ("yes" if value else "no") if isinstance(value, bool) else value
    return f"{prefix}{policy}_{word}"
