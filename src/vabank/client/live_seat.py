"""Seats a bot at a live table, over the same socket that the page uses."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidProxy, InvalidURI
from websockets.sync.client import ClientConnection, connect

from vabank.bots.bot import Bot, Lineup, begin_hand, end_hand
from vabank.client.reading import read_message
from vabank.errors import IllegalAction, Impossible
from vabank.play.view import View
from vabank.server.updates.messages import Asked, Do, Done, Me, Outgoing, Refused, TableInfo, Update
from vabank.table.commands import Act, PlayerCommand, Rebuy, Sit, SitOut, Stand
from vabank.table.formats import format_of

_FOR_GOOD, _SLOW_DOWN = 4000, 4429
_LEAVING_SECONDS = 5


def socket_address(table_url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(table_url.strip() if "://" in table_url else f"http://{table_url.strip()}")
        room, found, table_id = parts.path.rstrip("/").rpartition("/t/")
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and found:
            return f"{parts.scheme.replace('http', 'ws')}://{parts.netloc}{room}/api/tables/{table_id}/socket"
    raise Impossible(f"{table_url!r} is not a table's link, which looks like http://host:8000/t/ID")


def _unreachable(address: str, why: str) -> Impossible:
    parts = urlsplit(address)
    if getproxies().keys() & {"ws", "wss", "socks", "https", "http"} and not proxy_bypass(parts.netloc):
        why += f". A proxy is set: to go without it, add {parts.hostname} to no_proxy"
    return Impossible(f"the room cannot be reached: {why}")


def _receive(socket: ClientConnection) -> str | bytes:
    """A Ctrl+C that comes just before a wait is raised only after it, so no wait is long."""
    while True:
        with suppress(TimeoutError):
            return socket.recv(1)


class LiveSeat:
    """Sits down, plays, comes back after timeouts and rebuys, until the game ends or the seat is lost."""

    def __init__(self, bot: Bot, name: str, token: str, report: Callable[[str], None]) -> None:
        self._bot, self._name, self._token, self._report = bot, name, token, report
        self._table: TableInfo | None = None
        self._me: Me | None = None
        self._view = View(None)
        self._asked: Asked | None = None
        self._begun = self._ended = 0
        """The latest hands of whose start and end the bot was told, since a reconnect shows a hand again."""
        self._answered = 0
        self._sent: Do | None = None
        self._asked_for: set[str] = set()
        """Seats and rebuys, so that one which the host turned down is not asked for again."""

    def play(self, address: str) -> None:
        try:
            self._stay_connected(address)
        except KeyboardInterrupt:
            self._leave(address)
            raise

    @contextmanager
    def _connect(self, address: str) -> Iterator[ClientConnection]:
        with ExitStack() as stack:
            try:
                headers = {"Authorization": f"Bearer {self._token}"}
                socket = stack.enter_context(connect(address, additional_headers=headers))
            except (InvalidProxy, InvalidURI, ValueError) as error:
                # The whole message would quote a proxy's password.
                why = getattr(error, "msg", "an address cannot be read")
                raise _unreachable(address, why) from None
            yield socket

    def _leave(self, address: str) -> None:
        """On a socket of its own, since the interrupt may have cut the last one anywhere."""
        with suppress(OSError, ConnectionClosed, InvalidHandshake), self._connect(address) as socket:
            self._send(socket, Stand())
            while not isinstance(read_message(socket.recv(_LEAVING_SECONDS)), Done | Refused):
                pass

    def _stay_connected(self, address: str) -> None:
        while True:
            try:
                with self._connect(address) as socket:
                    return self._play_on(socket)
            except (OSError, ConnectionClosed, InvalidHandshake) as error:
                closed = error.rcvd if isinstance(error, ConnectionClosed) else None
                if closed and closed.code == _FOR_GOOD:
                    raise Impossible(f"the room turned the bot away: {closed.reason}") from error
                if self._table is None:
                    raise _unreachable(address, str(error)) from error
                time.sleep(5 if closed and closed.code == _SLOW_DOWN else 1)

    def _play_on(self, socket: ClientConnection) -> None:
        while self._hear(socket, read_message(_receive(socket))):
            if not self._sent and (command := self._next_command()):
                self._send(socket, command)

    def _send(self, socket: ClientConnection, command: PlayerCommand) -> None:
        self._sent = Do(type="do", id=secrets.token_hex(8), command=command)
        socket.send(self._sent.model_dump_json())

    def _hear(self, socket: ClientConnection, message: Outgoing) -> bool:
        """False once there is nothing more to play for."""
        if isinstance(message, Update):
            self._take_in(message)
            if message.fresh and self._sent:
                socket.send(self._sent.model_dump_json())
        elif isinstance(message, Refused) and message.fault.code == "too-fast" and self._sent:
            time.sleep(int(message.fault.details["seconds"]))
            socket.send(self._sent.model_dump_json())
        elif isinstance(message, Done | Refused) and self._sent:
            command, self._sent = self._sent.command, None
            if isinstance(message, Refused):
                if isinstance(command, Sit):
                    raise Impossible(f"the bot cannot sit down: {message.fault.message}")
                if message.fault.code == "paused":
                    self._answered = 0
                elif isinstance(command, Act):
                    self._fall_back(socket, command, message.fault.message)
        if not (self._table and self._me):
            return True
        if self._table.stage == "over":
            self._report("The game is over.")
            return False
        seated = self._me.player is not None and self._table.players[self._me.player].chair is not None
        if not seated and "seat" in self._asked_for and not (self._sent or self._me.asked):
            self._report("The bot has no seat at the table.")
            return False
        return True

    def _fall_back(self, socket: ClientConnection, refused: Act, why: str) -> None:
        """The room knows rules that a prompt does not state, such as a foul against the house."""
        if self._asked and self._asked.id == refused.prompt and refused.action != self._asked.prompt.default:
            self._report(f"The bot's move is refused, and it takes the default: {why}")
            self._send(socket, Act(refused.prompt, self._asked.prompt.default))

    def _take_in(self, update: Update) -> None:
        self._table, self._me, self._asked = update.table or self._table, update.me or self._me, update.asked
        if update.frames and (update.fresh or update.hand):
            self._view = View(update.frames[0].view.seat, terms=update.hand.terms if update.hand else None)
            if update.hand and self._view.seat is not None and update.hand.number != self._begun:
                self._begun = update.hand.number
                begin_hand(self._bot, Lineup(tuple(map(str, update.hand.players))))
        for frame in update.frames:
            for event in frame.events:
                self._view.watch(event)
                if event.kind == "result" and self._view.seat is not None and not update.fresh:
                    self._report(f"{self._view.game}: {event.net[self._view.seat]:+}")
        if self._view.result and self._view.seat is not None and self._ended != self._begun:
            self._ended = self._begun
            end_hand(self._bot, self._view_for_bot())

    def _next_command(self) -> PlayerCommand | None:
        if not (self._table and self._me) or self._me.asked:
            return None
        player = None if self._me.player is None else self._table.players[self._me.player]
        if "seat" not in self._asked_for:
            self._asked_for.add("seat")
            if player is None or player.chair is None:
                return Sit(self._name, program=True)
        if player is None or self._table.paused:
            return None
        if player.away:
            return SitOut(on=False)
        if self._asked and self._asked.id != self._answered:
            self._answered = self._asked.id
            return self._decide(self._asked)
        broke = format_of(self._table.settings).rebuys and not (player.stack or player.buying)
        if broke and (rebuy := f"rebuy after {player.bought}") not in self._asked_for:
            self._asked_for.add(rebuy)
            return Rebuy(self._table.settings.stack)
        return None

    def _view_for_bot(self) -> View:
        """A copy, so that a bot which changes its view does not change the next."""
        return View.of(self._view.events, self._view.seat, self._view.terms)

    def _decide(self, asked: Asked) -> Act:
        prompt = asked.prompt
        if prompt.kind == "choose" and prompt.about == "game":
            return Act(asked.id, prompt.default)
        action = self._bot.act(self._view_for_bot(), prompt)
        try:
            prompt.check(action)
        except IllegalAction as error:
            self._report(f"The bot's move is refused, and it takes the default: {error}")
            action = prompt.default
        return Act(asked.id, action)
