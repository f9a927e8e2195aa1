"""Refusing `game.start()`, which would show a new board while `game` stays the old one."""

from __future__ import annotations

TYPE_CHECKING = False  # Importing `typing` for this would slow `import boggle`.
if TYPE_CHECKING:
    from typing import Any, NoReturn


class Constructor(staticmethod):  # type: ignore[type-arg]
    """A static method that can be called only on its class. PyO3 has no way to declare one."""

    def __get__(self, game: object, owner: type | None = None) -> Any:
        if game is None:
            return self.__func__
        name = self.__func__.__name__

        def refuse(*arguments: object, **options: object) -> NoReturn:
            call = f"{name}({'...' if arguments or options else ''})"
            raise TypeError(
                f"{call} makes a new game and cannot change this one; write game = Boggle.{call}"
            )

        return refuse
