blueprint:
  name: Jeeves - left open in an empty room
  description: >-
    Says once, where people are, that a door or window has been left open with nobody in its room.
    An area that isn't one of Jeeves's rooms counts as empty.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    sensors:
      name: Doors and windows
      selector:
        entity:
          multiple: true
          filter: {domain: binary_sensor, device_class: [door, garage_door, opening, window]}
    patience:
      name: Time allowed
      description: How long it may stand open once the room is empty.
      default: {minutes: 10}
      selector:
        duration:
    actions:
      name: Actions
      description: They can use `name`, `room` and `sensor`.
      default:
        - action: jeeves.announce
          data:
            message: "{{ name }} has been left open."
      selector:
        action:

mode: parallel
max: 100
variables:
  sensors: !input sensors
triggers:
  - trigger: state
    entity_id: !input sensors
    to: "on"
  - trigger: homeassistant
    event: start
  - trigger: event
    id: saved
    event_type: automation_reloaded
  - trigger: event
    id: found
    event_type: jeeves_found_open
conditions:
  - "{{ trigger.id != 'found' or trigger.event.data.automation == this.entity_id }}"
  - alias: It was this automation that was saved, and not another
    condition: template
    value_template: >-
      {{ trigger.id != 'saved' or now().timestamp() - as_timestamp(this.last_changed) < 10 }}
actions:
  - alias: After a restart or a save, begin a run for each one that is already open
    if: "{{ trigger.platform != 'state' and trigger.id | default('') != 'found' }}"
    then:
      - repeat:
          for_each: "{{ sensors | select('is_state', 'on') | list }}"
          sequence:
            - event: jeeves_found_open
              event_data:
                automation: "{{ this.entity_id }}"
                sensor: "{{ repeat.item }}"
      - stop: Each has a run of its own
  - variables:
      sensor: "{{ trigger.entity_id if trigger.platform == 'state' else trigger.event.data.sensor }}"
      name: "{{ states[sensor].name }}"
      room: "{{ area_name(sensor) or '' }}"
      opened: "{{ states[sensor].last_changed.isoformat() }}"
      occupancy: >-
        {{ area_entities(area_id(sensor) or '') | select('in', integration_entities('jeeves'))
           | select('match', 'binary_sensor') | list }}
  - repeat:
      sequence:
        - alias: Wait for the room to empty
          wait_template: >-
            {{ not is_state(sensor, 'on') or not occupancy | reject('is_state', 'off') | list }}
        - alias: Wait for somebody to come back
          wait_template: >-
            {{ not is_state(sensor, 'on') or occupancy | select('is_state', 'on') | list | count > 0 }}
          timeout: !input patience
      until: "{{ not wait.completed or not is_state(sensor, 'on') }}"
  - alias: It hasn't been shut meanwhile
    condition: template
    value_template: "{{ is_state(sensor, 'on') and states[sensor].last_changed.isoformat() == opened }}"
  - sequence: !input actions
