"""What is left of `typing` once the build has removed the annotations.

The real one is not shipped, so importing a name that is not here fails the build.
"""

from _collections import _tuplegetter  # type: ignore[import-not-found]

TYPE_CHECKING = False


class _Form:
    """A type that is only ever written down, as in an alias."""

    def __init__(self, *args: object, **options: object) -> None:
        self.__args__ = args

    def __getitem__(self, args: object) -> "_Form":
        return _Form(*args) if isinstance(args, tuple) else _Form(args)

    def __or__(self, other: object) -> "_Form":
        return _Form(self, other)

    def __ror__(self, other: object) -> "_Form":
        return _Form(other, self)


class _Literal(_Form):
    def __getitem__(self, args: object) -> _Form:
        given = super().__getitem__(args).__args__
        return _Form(*dict.fromkeys(v for a in given for v in getattr(a, "__args__", [a])))


class TypeVar(_Form):
    def __typing_subst__(self, argument: object) -> object:  # for an alias such as `list[T]`
        return argument


Any = ClassVar = Final = Never = NoReturn = NotRequired = Required = Self = _Form()
Literal = _Literal()


def get_args(form: object) -> tuple[object, ...]:
    return getattr(form, "__args__", ())


def cast(form: object, value: object) -> object:
    return value


def assert_never(value: object) -> None:
    raise AssertionError(f"Expected code to be unreachable, but got: {value!r}")


class Generic:
    __slots__ = ()

    def __class_getitem__(cls, args: object) -> type:
        return cls


class Protocol(Generic):
    __slots__ = ()


class TypedDict:
    def __init_subclass__(cls, total: bool = True) -> None:
        pass

    def __new__(cls, *args: object, **fields: object) -> dict[str, object]:  # type: ignore[misc]
        return dict(*args, **fields)


class NamedTuple(tuple[object, ...]):
    """The build gives each subclass its `__new__`, which the library compiles at each start."""

    __slots__ = ()
    _fields: tuple[str, ...]
    _field_defaults: dict[str, object]

    def __init_subclass__(cls) -> None:
        own = vars(cls)
        if "_fields" in own:
            cls._field_defaults = {name: own[name] for name in cls._fields if name in own}
            cls.__match_args__ = cls._fields  # type: ignore[attr-defined,misc]
            for index, name in enumerate(cls._fields):
                setattr(cls, name, _tuplegetter(index, None))

    @classmethod
    def _make(cls, values: list[object]) -> "NamedTuple":
        return cls(*values)  # type: ignore[arg-type]

    def _replace(self, /, **changes: object) -> "NamedTuple":
        changed = tuple.__new__(type(self), map(changes.pop, self._fields, self))
        if changes:
            raise TypeError(f"Got unexpected field names: {list(changes)!r}")
        return changed

    def _asdict(self) -> dict[str, object]:
        return dict(zip(self._fields, self, strict=False))

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"
