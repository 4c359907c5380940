"""This device's subscription to push messages."""

from dataclasses import dataclass

from fastapi import APIRouter, Request
from pydantic import Field

from vabank.errors import Impossible
from vabank.server.http.access import Caller, Self
from vabank.server.http.bodies import read_body
from vabank.server.http.middleware import origin_of, quota_of
from vabank.server.http.request_store import Store
from vabank.server.http.spreadsheets import Language
from vabank.server.push.sender import PushSender
from vabank.server.updates.messages import Strict
from vabank.store import subscriptions
from vabank.store.subscriptions import ALL_KINDS, Subscription
from vabank.table.awaited import AlertKind

router = APIRouter(prefix="/api/push")

_REQUESTS_FOR_A_SUBSCRIPTION = 5


@dataclass(frozen=True, slots=True)
class PushInfo:
    key: str
    """The room's public key, for a browser's `applicationServerKey`."""
    kinds: list[AlertKind] | None
    """Those that this device gets; None if it is not subscribed."""


class PushKeys(Strict):
    p256dh: str = Field(pattern="^[A-Za-z0-9_-]{87}=?$")
    auth: str = Field(pattern="^[A-Za-z0-9_-]{22}(==)?$")


class NewSubscription(Strict):
    endpoint: str = Field(max_length=2000)
    keys: PushKeys
    language: Language | None = None
    kinds: set[AlertKind] | None = None
    """None, here and for the language, keeps what the device had: at first all kinds, in English."""


@router.get("")
async def read_subscription(request: Request, store: Store, caller: Self) -> PushInfo:
    web_push = await _sender(request).web_push()
    found = await store.read(subscriptions.of_device, caller.token_hash)
    return PushInfo(web_push.public_key, found.wanted if found else None)


@router.put("", status_code=204)
async def subscribe(request: Request, store: Store, caller: Caller) -> None:
    wanted, sender = await read_body(request, NewSubscription), _sender(request)
    if not (service := sender.services.service_of(wanted.endpoint)):
        message = (
            "the room does not post to this browser's push service: its owner can add it with --push-service"
        )
        raise Impossible(message, "unknown-push-service")
    quota_of(request).request(_REQUESTS_FOR_A_SUBSCRIPTION)
    (await sender.web_push()).check_keys(wanted.keys.p256dh, wanted.keys.auth)
    earlier = await store.read(subscriptions.of_device, caller.token_hash)
    language, kinds = (earlier.language, earlier.kinds) if earlier else ("en", ALL_KINDS)
    subscription = Subscription(
        device=caller.token_hash,
        person=caller.person,
        endpoint=wanted.endpoint,
        service=service,
        p256dh=wanted.keys.p256dh,
        auth=wanted.keys.auth,
        language=wanted.language or language,
        kinds=kinds if wanted.kinds is None else " ".join(sorted(wanted.kinds)),
        site=origin_of(request).origins[-1].replace("http:", "https:", 1),
    )
    await store.read(subscriptions.subscribe, subscription)


@router.delete("", status_code=204)
async def unsubscribe(store: Store, caller: Self) -> None:
    await store.read(subscriptions.unsubscribe, caller.token_hash)


def _sender(request: Request) -> PushSender:
    sender: PushSender = request.app.state.push_sender
    return sender
