"""Forecasts, calendars and lists."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import Any, override
from uuid import uuid4

from homeassistant.components import calendar, todo, weather
from homeassistant.core import HomeAssistant
from homeassistant.util import dt as dt_util

from .fake import Fake, features


def _in_days(days: int, clock: str) -> datetime:
    now = dt_util.now()
    return datetime.combine(now.date() + timedelta(days), time.fromisoformat(clock), now.tzinfo)


class Weather(Fake, weather.WeatherEntity):
    """Its `days`, from today on, are each a condition, a high, a low and a chance of rain."""

    _attr_days: list[tuple[str, float, float, int]]
    usual = (("native_temperature_unit", "°C"),)
    _attr_supported_features = weather.WeatherEntityFeature.FORECAST_DAILY

    @override
    async def async_forecast_daily(self) -> list[weather.Forecast]:
        self.obey()
        return [
            weather.Forecast(
                datetime=_in_days(ahead, "12:00").isoformat(),
                condition=condition,
                native_temperature=high,
                native_templow=low,
                precipitation_probability=chance,
            )
            for ahead, (condition, high, low, chance) in enumerate(self._attr_days)
        ]


class Calendar(Fake, calendar.CalendarEntity):
    """Its `agenda` lists hour-long events: days from today, time, summary and place."""

    _attr_agenda: list[tuple[int, str, str, str | None]]
    _attr_created: list[calendar.CalendarEvent]
    usual = (("agenda", []), ("created", []))

    @property
    @override
    def event(self) -> calendar.CalendarEvent | None:
        return None

    @override
    async def async_get_events(
        self, hass: HomeAssistant, start_date: datetime, end_date: datetime
    ) -> list[calendar.CalendarEvent]:
        self.obey()
        events = [
            calendar.CalendarEvent(start, start + timedelta(hours=1), summary, location=place)
            for days, clock, summary, place in self._attr_agenda
            for start in [_in_days(days, clock)]
        ]
        return [
            event
            for event in events + self._attr_created
            if event.start_datetime_local < end_date and event.end_datetime_local > start_date
        ]

    @override
    async def async_create_event(self, **kwargs: Any) -> None:
        event = calendar.CalendarEvent(
            kwargs["dtstart"],
            kwargs["dtend"],
            kwargs["summary"],
            kwargs.get("description"),
            kwargs.get("location"),
            uuid4().hex,
        )
        self.obey(created=[*self._attr_created, event])

    @override
    async def async_delete_event(
        self, uid: str, recurrence_id: str | None = None, recurrence_range: str | None = None
    ) -> None:
        self.obey(created=[event for event in self._attr_created if event.uid != uid])


class TodoList(Fake, todo.TodoListEntity):
    """It starts with the summaries in `open`, and shows those that are open as an attribute."""

    _attr_todo_items: list[todo.TodoItem]
    _attr_supported_features = features(
        todo.TodoListEntityFeature, "CREATE_TODO_ITEM UPDATE_TODO_ITEM DELETE_TODO_ITEM"
    )

    @override
    def reset(self) -> None:
        to_do = todo.TodoItemStatus.NEEDS_ACTION
        self._initial["todo_items"] = [todo.TodoItem(s, s, to_do) for s in self._initial["open"]]
        super().reset()

    @property
    @override
    def extra_state_attributes(self) -> dict[str, Any]:
        return {
            "open": [item.summary for item in self._attr_todo_items if item.status != "completed"]
        }

    @override
    async def async_create_todo_item(self, item: todo.TodoItem) -> None:
        self.obey(todo_items=[*self._attr_todo_items, replace(item, uid=uuid4().hex)])

    @override
    async def async_update_todo_item(self, item: todo.TodoItem) -> None:
        self.obey(
            todo_items=[item if old.uid == item.uid else old for old in self._attr_todo_items]
        )

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        self.obey(todo_items=[item for item in self._attr_todo_items if item.uid not in uids])
