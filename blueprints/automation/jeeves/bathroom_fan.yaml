blueprint:
  name: Jeeves - bathroom fan
  description: >-
    Runs the fan for a visit of a few minutes, or while the air is damp, and for a while after
    the room has emptied. A visit in the night doesn't start it.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    room:
      name: Room
      description: One of Jeeves's rooms, with the type Bathroom.
      selector:
        area:
          entity: {integration: jeeves, domain: binary_sensor}
    fan:
      name: Fan
      selector:
        entity:
          filter: {domain: [fan, switch]}
    humidity:
      name: Humidity sensors
      default: []
      selector:
        entity:
          multiple: true
          filter: {domain: sensor, device_class: humidity}
    damp:
      name: Damp above
      default: 75
      selector:
        number: {min: 40, max: 99, unit_of_measurement: "%"}
    run_on:
      name: Run on for
      description: Counted from when the room is empty and the air is dry.
      default: {minutes: 10}
      selector:
        duration:
    longest:
      name: Longest drying
      description: On a muggy day the air may never dry.
      default: {hours: 1}
      selector:
        duration:

# One run lasts the whole visit, so a fan that somebody switches off stays off.
mode: single
max_exceeded: silent
variables:
  room: !input room
  fan: !input fan
  humidity: !input humidity
  damp: !input damp
triggers:
  - alias: A visit is more than a passing one
    trigger: jeeves.activity_changed
    id: visit
    target:
      area_id: !input room
    options:
      activity: [unknown, bathing]
  - trigger: numeric_state
    id: damp
    entity_id: !input humidity
    above: !input damp
  - trigger: state
    entity_id: !input fan
    to: "on"
  - trigger: homeassistant
    event: start
  - trigger: event
    event_type: automation_reloaded
conditions:
  - >-
    {% set glowing = area_entities(room) | select('in', integration_entities('jeeves'))
                     | select('is_state', 'glow') | list %}
    {{ is_state(fan, 'on') or trigger.id == 'damp' or (trigger.id == 'visit' and not glowing) }}
actions:
  - variables:
      occupancy: >-
        {{ area_entities(room) | select('in', integration_entities('jeeves'))
           | select('match', 'binary_sensor') | list }}
  - if: "{{ not is_state(fan, 'on') }}"
    then:
      - action: homeassistant.turn_on
        target:
          entity_id: !input fan
  - repeat:
      sequence:
        - alias: Wait for the room to empty
          wait_template: "{{ not occupancy | select('is_state', 'on') | list }}"
        - alias: Wait for the air to dry
          wait_template: >-
            {{ not is_state(fan, 'on')
               or not humidity | map('states') | map('float', 0) | select('gt', damp) | list }}
          timeout: !input longest
        - alias: Run on, unless somebody comes back
          wait_template: >-
            {{ is_state(fan, 'off') or occupancy | select('is_state', 'on') | list | count > 0 }}
          timeout: !input run_on
      until: "{{ not wait.completed or is_state(fan, 'off') }}"
  - action: homeassistant.turn_off
    target:
      entity_id: !input fan
