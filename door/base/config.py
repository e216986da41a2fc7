"""Every setting: its type, its bounds and its default. config.toml explains each one."""

from collections.abc import Callable
from datetime import tzinfo
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import quote
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct, field

from engine.cup import CUP_GAME
from engine.games import GAMES
from engine.record import LARGEST_BET, Rules


def _text(pattern: str, allowed: str) -> Meta:
    return Meta(pattern=rf"\A(?:{pattern})\Z", description=allowed)


_TITLE = _text(r"[^\x00-\x1f\x7f-\x9f]{1,30}", "text of 1 to 30 characters")
_CONTACT = _text(r"[^\x00-\x1f\x7f-\x9f]{0,48}", "text of up to 48 characters")
_NICKNAME = _text(r"[^\x00-\x1f\x7f-\x9f]{0,24}", "text of up to 24 characters")
_TAG = _text(  # "console" is the board of `dicehall play`
    r"(?!(?i:console)\Z)[A-Za-z0-9_.-]{1,16}",
    '1 to 16 letters, digits, dots, dashes or underscores, other than "console"',
)
_TOPIC = _text(r"[A-Za-z0-9_-]{0,16}", "up to 16 letters, digits, dashes or underscores")
_COLOUR = _text(r"(#?([0-9A-Fa-f]{3}){1,2})?", 'a colour such as "#3fa7d6"')
_URL = _text(
    r"((?i:https?)://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(:[0-9]{1,5})?(/[A-Za-z0-9._~%/-]*)?)?",
    'the hall\'s web address, such as "https://dice.example/"',
)
_PATH = _text(r"[^\x00-\x1f]*", "a path; on Windows, put it in 'single quotes'")

Title = Annotated[str, _TITLE]
Tag = Annotated[str, _TAG]
Topic = Annotated[str, _TOPIC]
PathText = Annotated[str, _PATH]
Port = Annotated[int, Meta(ge=0, le=65535)]
Count = Annotated[int, Meta(ge=0, le=10**9)]
Positive = Annotated[int, Meta(ge=1, le=10**9)]
Bytes = Annotated[int, Meta(ge=1024, le=10**9)]
Bet = Annotated[int, Meta(ge=1, le=LARGEST_BET)]
Prize = Annotated[int, Meta(ge=0, le=LARGEST_BET)]
Dollars = Annotated[int, Meta(ge=0, le=9_999_999_999)]

ANNOUNCED = ("champions", "records", "tables")
NICKNAMES = {
    "2": "snake eyes",
    "3": "cock-eyes",
    "4": "Little Dick",
    "5": "Phoebe",
    "8": "Ada from Decatur",
    "9": "Nina from Carolina",
    "10": "Big Dick",
}


class Hall(Struct, frozen=True):
    name: Title = "Dice Hall"
    sysop: Title = "the sysop"
    contact: Annotated[str, _CONTACT] = ""
    data: PathText = ""
    timezone: str = ""
    closed_games: tuple[str, ...] = ()
    opening_art: PathText = ""
    menu_art: PathText = ""
    farewell_art: PathText = ""
    logo: PathText = ""
    accent: Annotated[str, _COLOUR] = ""


class Money(Struct, frozen=True):
    start: Dollars = 1000
    top_up: Dollars = 100
    way_back: Dollars = 50
    way_back_puzzle: Dollars = 10
    way_back_card: Dollars = 25
    min_bet: Bet = 1
    max_bet: Bet = 500
    rounds_per_day: Count = 500
    reset_each_season: bool = False


class Ladder(Struct, frozen=True):
    puddle: Prize = 25
    marmalade: Prize = 75
    old_hoot: Prize = 200
    prizes_per_day: Dollars = 300

    def prize(self, level: int) -> int:
        return min((self.puddle, self.marmalade, self.old_hoot)[level], self.prizes_per_day)


class Cup(Struct, frozen=True):
    open: bool = True


class Time(Struct, frozen=True):
    minutes_per_day: Count = 240
    idle_seconds: Positive = 300
    idle_warning_seconds: Positive = 60


class Yahtsee(Struct, frozen=True):
    rules: Rules = "classic"


class Craps(Struct, frozen=True):
    nicknames: dict[str, Annotated[str, _NICKNAME]] = {}  # those that the sysop has changed

    def nickname(self, total: int) -> str:
        return self.nicknames.get(str(total), NICKNAMES.get(str(total), ""))


class Tables(Struct, frozen=True):
    chat: bool = True
    win_cap: Dollars = 1000
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] = 120
    call_back_seconds: Annotated[int, Meta(ge=0, le=3600)] = 180
    live_turn_seconds: Annotated[int, Meta(ge=5, le=3600)] = 60


class Wall(Struct, frozen=True):
    open: bool = True
    length: Annotated[int, Meta(ge=20, le=64)] = 64
    lines_per_day: Annotated[int, Meta(ge=1, le=100)] = 5


class LobbyChat(Struct, frozen=True):
    open: bool = True
    length: Annotated[int, Meta(ge=20, le=160)] = 120
    lines_per_minute: Annotated[int, Meta(ge=1, le=60)] = 12


class Moderation(Struct, frozen=True):
    sign_ups: bool = True
    guests: bool = True
    forbidden_words: tuple[str, ...] = ()


class SysopMenu(Struct, frozen=True):
    accounts: tuple[str, ...] = ()
    levels: dict[str, Positive] = {}  # by board


class Bulletins(Struct, frozen=True):
    folder: PathText = ""


class Backups(Struct, frozen=True):
    days: Annotated[int, Meta(ge=0, le=3660)] = 7
    folder: PathText = ""


class Server(Struct, frozen=True):
    host: str = "127.0.0.1"
    port: Port = 2323
    rlogin_port: Port = 0
    ssh_port: Port = 0
    web_port: Port = 0
    public_url: Annotated[str, _URL] = ""
    proxies: tuple[str, ...] = ()
    processes: Annotated[int, Meta(ge=0, le=64)] = 0
    callers_per_process: Positive = 1200


class Push(Struct, frozen=True):
    open: bool = True
    services: tuple[str, ...] = ()


class Announcements(Struct, frozen=True):
    to: tuple[str, ...] = ()
    about: tuple[str, ...] = ANNOUNCED


class Door(Struct, frozen=True):
    board: Tag = "BBS"
    charset: Literal["cp437", "utf-8"] = "cp437"


class Node(Struct, frozen=True):
    port: Annotated[int, Meta(ge=1, le=65535)]
    folder: PathText
    node: Positive | None = None
    board: Tag | None = None


class Board(Struct, frozen=True):
    tag: Tag
    addresses: tuple[str, ...]
    password: str = ""
    name_field: Literal[1, 2] = 2
    callers: Positive = 250


class League(Struct, frozen=True):
    broker: str = ""
    name: Topic = ""
    board: Topic = ""
    secret: str = ""
    username: str = ""
    password: str = ""
    ca_file: PathText = ""


class Limits(Struct, frozen=True):
    connections: Positive = 6000
    connections_per_address: Positive = 64
    login_seconds: Positive = 120
    sign_ups_per_address: Count = 40
    wrong_passwords_per_address: Positive = 15
    password_hashes: Annotated[int, Meta(ge=1, le=64)] = 2
    input_burst_bytes: Bytes = 8192
    input_bytes_per_second: Positive = 1024
    line_length: Annotated[int, Meta(ge=30, le=250)] = 60
    unsent_bytes: Annotated[int, Meta(ge=16384, le=10**9)] = 262144
    drop_file_bytes: Bytes = 16384
    record_bytes: Annotated[int, Meta(ge=16384, le=10**9)] = 65536
    free_rounds_per_day: Count = 5000
    guest_free_rounds_per_address: Count = 20000
    guest_store_bytes: Annotated[int, Meta(ge=2**20, le=10**12)] = 134217728
    league_message_bytes: Annotated[int, Meta(ge=16384, le=10**9)] = 32768
    league_boards: Positive = 1000


class Config(Struct, frozen=True):
    """From `load_config`, every path is absolute, and both folders are filled in."""

    hall: Hall = Hall()
    money: Money = Money()
    ladder: Ladder = Ladder()
    cup: Cup = Cup()
    time: Time = Time()
    yahtsee: Yahtsee = Yahtsee()
    craps: Craps = field(default_factory=Craps)
    tables: Tables = Tables()
    wall: Wall = Wall()
    lobby_chat: LobbyChat = LobbyChat()
    moderation: Moderation = Moderation()
    sysop_menu: SysopMenu = field(default_factory=SysopMenu)
    bulletins: Bulletins = Bulletins()
    backups: Backups = Backups()
    server: Server = Server()
    push: Push = Push()
    announcements: Announcements = Announcements()
    door: Door = Door()
    nodes: tuple[Node, ...] = ()
    boards: tuple[Board, ...] = ()
    league: League = League()
    limits: Limits = Limits()
    source: str = ""  # no setting: the file that these came from

    def offers(self, game: str) -> bool:
        """Is this game open to callers?"""
        return game in GAMES and game not in self.hall.closed_games

    @property
    def offers_cup(self) -> bool:
        return self.cup.open and self.offers(CUP_GAME)

    def announces(self, topic: str) -> bool:
        return bool(self.announcements.to) and topic in self.announcements.about

    @property
    def how_to_reach_sysop(self) -> str:
        """A sentence, unless the sysop has not said."""
        return self.hall.contact.strip() and f"To reach the sysop: {self.hall.contact.strip()}"

    def link_to(self, address: str) -> str:
        """For use outside a browser. Empty if the sysop has not said where the hall is."""
        root = self.server.public_url.rstrip("/")
        return root and f"{root}/{quote(address)}"

    def rules_of(self, game: str) -> Rules | None:
        """The rule set chosen in the game's own section, or else its usual one."""
        rule_sets = GAMES[game].rule_sets
        if not rule_sets:
            return None
        rules: Rules = getattr(getattr(self, game, None), "rules", rule_sets[0])
        return rules

    @property
    def data(self) -> Path:
        return Path(self.hall.data)

    @property
    def has_secrets(self) -> bool:
        league, passwords = self.league, [board.password for board in self.boards]
        passwords += [league.secret, league.password, *self.announcements.to]
        return any(passwords) or "@" in league.broker

    @property
    def in_league(self) -> bool:
        return bool(self.league.broker)

    @property
    def zone(self) -> tzinfo | None:
        """The one that the config asks for. The hall goes by `Tx.zone`."""
        return ZoneInfo(self.hall.timezone) if self.hall.timezone else None


Current = Callable[[], Config]  # the settings as they are now, since a server can reload them
