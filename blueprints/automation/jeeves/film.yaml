blueprint:
  name: Jeeves - film lights
  description: >-
    Dims a room's lights when a film plays there, keeps Jeeves's hands off them, and hands them
    back when it ends. Music, an empty room and a watch-only room are left alone.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    player:
      name: Player
      description: Its area has to be one of Jeeves's rooms.
      selector:
        entity:
          filter: {domain: media_player}
    brightness:
      name: Brightness
      description: Lamps that are brighter are dimmed to this. Those that can't dim go off.
      default: 10
      selector:
        number: {min: 0, max: 100, unit_of_measurement: "%"}
    scene:
      name: Scene
      description: Used instead of the brightness, if you choose one.
      default: ""
      selector:
        entity:
          filter: {domain: scene}
    pause:
      name: Longest pause
      description: A shorter pause, or gap between episodes, changes nothing.
      default: {minutes: 5}
      selector:
        duration:

mode: queued
variables:
  player: !input player
  brightness: !input brightness
  scene: !input scene
  longest_hours: 4
  room: "{{ area_id(player) }}"
  entities: "{{ area_entities(room or '') | select('in', integration_entities('jeeves')) | list }}"
  occupied: "{{ 'on' in entities | select('match', 'binary_sensor') | map('states') }}"
  # Entity ids follow the household's naming, so the Lighting sensor is known by its options.
  lighting: >-
    {% for entity in entities if 'override' in (state_attr(entity, 'options') or []) %}
      {{ states(entity) }}
    {% endfor %}
triggers:
  - trigger: state
    id: playing
    entity_id: !input player
    to: playing
  - trigger: state
    id: ended
    entity_id: !input player
    to: ["off", standby]
  - trigger: state
    id: ended
    entity_id: !input player
    not_to: [playing, buffering]
    for: !input pause
conditions:
  - or:
      - alias: A film starts for somebody, and the lights are Jeeves's
        and:
          - condition: trigger
            id: playing
          - "{{ occupied and lighting not in ['override', 'watching'] }}"
          - "{{ state_attr(player, 'media_content_type') not in ['music', 'podcast'] }}"
      - alias: It has ended, and the override is the one that was set here
        and:
          - condition: trigger
            id: ended
          - "{{ lighting == 'override' }}"
          - >-
            {{ now().timestamp() - as_timestamp(this.attributes.last_triggered, 0)
               < longest_hours * 3600 }}
actions:
  - if:
      - condition: trigger
        id: ended
    then:
      - action: jeeves.clear_override
        target:
          area_id: "{{ room }}"
      - stop: The lights are Jeeves's again
  - action: jeeves.set_override
    target:
      area_id: "{{ room }}"
    data:
      duration:
        hours: "{{ longest_hours }}"
  - if: "{{ scene is match('scene') }}"
    then:
      - action: scene.turn_on
        target:
          entity_id: "{{ scene }}"
      - stop: The scene has set the lights
  - repeat:
      for_each: >-
        {{ area_entities(room) | select('match', 'light') | reject('is_hidden_entity')
           | select('is_state', 'on') | list }}
      sequence:
        - variables:
            level: "{{ state_attr(repeat.item, 'brightness') }}"
        - condition: "{{ level is none or level / 2.55 > brightness }}"
        - action: light.turn_on
          target:
            entity_id: "{{ repeat.item }}"
          data:
            brightness_pct: "{{ 0 if level is none else brightness }}"
            transition: 3
          continue_on_error: true
