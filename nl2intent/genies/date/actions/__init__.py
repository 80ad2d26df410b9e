"""The actions that date rules name. Each takes the calendar and a rule's captures, and gives a term or declines."""

from inspect import getmembers, isfunction

from nl2intent.genies.date.actions import absolute, lists, marks, nests, ranges, relative
from nl2intent.grammar import Action

ACTIONS: dict[str, Action] = {
    name: action
    for module in (absolute, relative, nests, ranges, marks, lists)
    for name, action in getmembers(module, isfunction)
    if action.__module__ == module.__name__ and not name.startswith("_")
}
