"""The least that a move can cost: bare Starlette, one frame in and four canned frames out."""

import sys
from collections import defaultdict
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from liars_dice.cli.launch import UVICORN

CANNED = '{"type":"state","padding":"'.ljust(598, "x") + '"}'
rooms: defaultdict[str, list[WebSocket]] = defaultdict(list)


async def relay(websocket: WebSocket) -> None:
    await websocket.accept()
    room = rooms[websocket.path_params["code"]]
    room.append(websocket)
    async for _ in websocket.iter_text():
        for member in room:
            await member.send_text(CANNED)


if __name__ == "__main__":
    app = Starlette(routes=[WebSocketRoute("/ws/{code}", relay), Route("/healthz", Response())])
    settings: dict[str, Any] = {**UVICORN, "http": "httptools", "ws": "websockets-sansio"}
    uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[1]), proxy_headers=False, **settings)
