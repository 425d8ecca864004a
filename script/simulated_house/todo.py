"""A shopping list and a list of chores."""

from datetime import date
from typing import Any, override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntityFeature,
)
from homeassistant.core import HomeAssistant
from homeassistant.helpers.entity_platform import AddConfigEntryEntitiesCallback

from .devices.fake import features
from .devices.planners import TodoList
from .entity import HouseDevice
from .house import HouseEntry, Memory

FIRST_ITEMS = {
    "Shopping list": ("Milk", "Bread", "Light bulbs"),
    "Chores": ("Water the plants", "Descale the kettle"),
}


async def async_setup_entry(
    hass: HomeAssistant, entry: HouseEntry, async_add_entities: AddConfigEntryEntitiesCallback
) -> None:
    """Add the lists."""
    house = entry.runtime_data
    async_add_entities(HouseList(house, name, open=items) for name, items in FIRST_ITEMS.items())


def _pack(item: TodoItem) -> Memory:
    return {
        "uid": item.uid,
        "summary": item.summary,
        "status": item.status or TodoItemStatus.NEEDS_ACTION,
        "due": item.due.isoformat() if item.due else None,
        "description": item.description,
    }


def _unpack(item: Memory) -> TodoItem:
    return TodoItem(
        uid=item["uid"],
        summary=item["summary"],
        status=TodoItemStatus(item["status"]),
        due=date.fromisoformat(item["due"]) if item["due"] else None,
        description=item["description"],
    )


class HouseList(HouseDevice, TodoList):
    """Its items can have dates and descriptions."""

    _attr_supported_features = features(
        TodoListEntityFeature,
        "CREATE_TODO_ITEM UPDATE_TODO_ITEM DELETE_TODO_ITEM SET_DUE_DATE_ON_ITEM "
        "SET_DESCRIPTION_ON_ITEM",
    )

    @override
    def recalled(self) -> dict[str, Any]:
        items = self.memory.get("items")
        return {} if items is None else {"todo_items": list(map(_unpack, items))}

    @override
    def to_keep(self) -> Memory:
        return {"items": list(map(_pack, self._attr_todo_items))}
