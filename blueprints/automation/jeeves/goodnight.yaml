blueprint:
  name: Jeeves - goodnight
  description: >-
    Say "good night" to switch off, close and lock up, and to hear what is still open. A room that
    somebody else may be using is left alone, and named. It never unlocks or opens anything.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    areas:
      name: Switch off
      description: The lights and media players in these areas. Leave out any with a night light.
      default: []
      selector:
        area:
          multiple: true
    locks:
      name: Lock
      default: []
      selector:
        entity:
          multiple: true
          filter: {domain: lock}
    covers:
      name: Close
      default: []
      selector:
        entity:
          multiple: true
          filter: {domain: cover}
    openings:
      name: Mention if open
      default: []
      selector:
        entity:
          multiple: true
          filter:
            - {domain: binary_sensor, device_class: [door, garage_door, opening, window]}
            - {domain: cover}
    sentences:
      name: Sentences
      description: Without punctuation. Words in square brackets are optional.
      default: ["good night [Jeeves]", "goodnight [Jeeves]"]
      selector:
        text:
          multiple: true

mode: single
variables:
  areas: !input areas
  locks: !input locks
  covers: !input covers
  openings: !input openings
triggers:
  - trigger: conversation
    command: !input sentences
actions:
  - variables:
      spoken: "{{ trigger is defined and trigger.platform == 'conversation' }}"
      used_by_others: >-
        {% set here = area_id(trigger.satellite_id or trigger.device_id or '') if spoken else none %}
        {{ integration_entities('jeeves') | select('match', 'binary_sensor')
           | select('is_state', 'on') | map('area_id') | reject('eq', here) | list }}
  # One at a time, so that a device that fails doesn't stop the rest.
  - repeat:
      for_each: "{{ locks | reject('is_state', 'locked') | list }}"
      sequence:
        - action: lock.lock
          target:
            entity_id: "{{ repeat.item }}"
          continue_on_error: true
  - repeat:
      # Only those known to be open: some garage doors take "close" as a press of their one button.
      for_each: "{{ covers | select('is_state', 'open') | list }}"
      sequence:
        - action: cover.close_cover
          target:
            entity_id: "{{ repeat.item }}"
          continue_on_error: true
  - repeat:
      for_each: "{{ areas | reject('in', used_by_others) | list }}"
      sequence:
        - action: light.turn_off
          target:
            area_id: "{{ repeat.item }}"
          continue_on_error: true
        - action: media_player.turn_off
          target:
            area_id: "{{ repeat.item }}"
          continue_on_error: true
  - alias: Give the locks and covers time to answer
    wait_template: >-
      {{ not locks | select('has_value') | reject('is_state', 'locked') | list
         and not covers | select('is_state', 'open') | list }}
    timeout: 10
  - variables:
      report: >-
        {% set everything = (locks + covers + openings) | unique | list %}
        {% set findings = {
          'Not locked': locks | select('has_value') | reject('is_state', 'locked') | list,
          'Still open': everything | reject('in', locks)
                        | select('is_state', ['on', 'open', 'opening']) | list,
          'No answer from': everything | reject('has_value') | list,
        } %}
        {%- for label, found in findings.items() if found %} {{ label }}:
          {%- for entity in found %} {{ state_attr(entity, 'friendly_name') or entity }}
            {{- '.' if loop.last else ',' }}
          {%- endfor %}
        {%- endfor %}
      # Typed into a phone, the sentence comes from no room, so the writer's own is among these.
      spared: >-
        {%- for area in areas if area in used_by_others
              and area_entities(area) | select('match', 'light|media_player')
                  | select('is_state', ['on', 'playing']) | list %}
          {{- 'Left on, as somebody is there:' if loop.first }} {{ area_name(area) }}
          {{- '.' if loop.last else ',' }}
        {%- endfor %}
  - set_conversation_response: "{{ ['Good night.', report, spared] | select | join(' ') }}"
  - if: "{{ report != '' and not spoken }}"
    then:
      - action: jeeves.announce
        data:
          message: "{{ report | truncate(1000, leeway=0) }}"
