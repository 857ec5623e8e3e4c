"""The route for the daily five."""

from starlette.requests import Request
from starlette.responses import Response

from ..solo.daily import daily_json, read_date
from .limits import address_of
from .requests import count_request, json_response


async def daily_five(request: Request) -> Response:
    site, day = count_request(request), read_date(request.path_params["date"])
    # In the pool, all days together take the turns of one room.
    job = site.job("daily", address_of(request))
    return json_response(
        await site.dailies.wait_for(request, day, lambda _: job.run(daily_json, day))
    )
