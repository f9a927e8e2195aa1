"""A chat room's game: whoever speaks joins. Type lines such as `ann: ware`."""

import asyncio
import sys
import threading

from boggle import Boggle, Bot, Event


async def tell_the_room(event: Event) -> None:
    if event.kind == "join":
        print(f"{event.player} joins")
    elif event.kind == "end":
        print("GAME OVER")
    elif event.guess:
        print(f"{event.player} finds a word")


def hear(game: Boggle) -> None:
    """Stands in for a chat library, which calls you with each message."""
    for line in sys.stdin:
        name, _, word = (part.strip() for part in line.partition(":"))
        if name and word and not game.is_over:
            if name not in game.players:
                game.add_player(name)
            if name in game.people:
                game.word_guess(word, player=name)
    game.stop()


async def main() -> None:
    # The game's own GAME OVER would come from another thread, ahead of the room's last messages.
    game = Boggle.start(players=[], duration=60, seed=1, on_game_over=lambda _game: None)
    game.subscribe(tell_the_room)
    game.add_player(Bot("easy"))
    print(game)
    threading.Thread(target=hear, args=[game], daemon=True).start()
    print(await game)


asyncio.run(main())
