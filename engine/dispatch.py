"""Functions whose cases live beside the rules that they belong to, chosen by the first argument's class."""

import importlib
import pkgutil
from collections.abc import Callable
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, get_args

Subject = TypeVar("Subject")
Rest = ParamSpec("Rest")
Result = TypeVar("Result")
Case = TypeVar("Case", bound=Callable[..., Any])


class Dispatch(Generic[Subject, Rest, Result]):
    """Like `functools.singledispatch`, but typed, by exact class, and cheap enough for the inner loop."""

    def __init__(self, default: Callable[Concatenate[Subject, Rest], Result]) -> None:
        self.default = default
        self.cases: dict[type, Callable[Concatenate[Subject, Rest], Result]] = {}

    def register(self, case: Case) -> Case:
        annotation = next(iter(case.__annotations__.values()))
        for kind in get_args(annotation) or (annotation,):
            assert kind not in self.cases, f"two cases for {kind.__name__}"
            self.cases[kind] = case
        return case

    def __call__(self, subject: Subject, /, *args: Rest.args, **kwargs: Rest.kwargs) -> Result:
        return self.cases.get(type(subject), self.default)(subject, *args, **kwargs)


class Hooks(list[Case]):
    """A rule that other families of rules may add to, such as the list of state-based actions."""

    def add(self, case: Case) -> Case:
        self.append(case)
        return case


def import_all(package: str) -> None:
    """Import every module of a package, so that a new family of cases needs no list to be edited."""
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)
