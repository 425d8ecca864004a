blueprint:
  name: Jeeves - wake-up light
  description: >-
    Brings lamps up like a sunrise before it is time to get up. It stops as soon as somebody
    changes a lamp in the room, and does nothing while everybody is away.
  domain: automation
  homeassistant:
    min_version: 2026.10.0
  input:
    lights:
      name: Lamps
      description: Lamps that dim, in one of Jeeves's rooms.
      selector:
        entity:
          multiple: true
          filter: {domain: light}
    alarm:
      name: Follow an alarm
      description: >-
        Jeeves's Reminders calendar, for the alarms that were set in this room or from a phone, or
        a phone's "next alarm" sensor. Leave it empty to use the time and days below.
      default: ""
      selector:
        entity:
          filter:
            - {domain: calendar, integration: jeeves}
            - {domain: sensor, device_class: timestamp}
    wake_time:
      name: Time to get up
      default: "07:00:00"
      selector:
        time:
    days:
      name: Days
      default: [Mon, Tue, Wed, Thu, Fri]
      selector:
        select:
          multiple: true
          options: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]
    minutes:
      name: Length of the sunrise
      default: 20
      selector:
        number: {min: 5, max: 60, unit_of_measurement: min}
    brightness:
      name: Final brightness
      default: 80
      selector:
        number: {min: 1, max: 100, unit_of_measurement: "%"}

mode: single
max_exceeded: silent
trigger_variables:
  lights: !input lights
  alarm: !input alarm
  wake_time: !input wake_time
  days: !input days
  minutes: !input minutes
variables:
  brightness: !input brightness
  steps: "{{ (minutes * 2) | int }}"
  dark: "{{ lights | select('is_state', 'off') | list }}"
triggers:
  - trigger: template
    value_template: >-
      {% set soon = now() + timedelta(minutes=minutes) %}
      {% if not alarm %}
        {% set wake = soon.date() ~ ' ' ~ wake_time if soon.strftime('%a') in days %}
      {% elif alarm is match('calendar') %}
        {% set here = not state_attr(alarm, 'location')
                      or state_attr(alarm, 'location') in lights | map('area_name') | list %}
        {% set is_alarm = is_state_attr(alarm, 'description', 'Alarm') %}
        {% set wake = state_attr(alarm, 'start_time') if is_alarm and here %}
      {% else %}
        {% set wake = states(alarm) %}
      {% endif %}
      {{ 0 <= as_timestamp(soon) - as_timestamp(wake | default(''), 0) < 90 }}
conditions:
  - alias: A lamp that is on already is somebody's
    condition: template
    value_template: "{{ dark | count > 0 }}"
  - alias: Somebody may be at home
    condition: template
    value_template: >-
      {{ not states.person | list
         or states.person | selectattr('state', 'in', ['home', 'unknown']) | list | count > 0 }}
actions:
  - repeat:
      count: "{{ steps + 1 }}"
      sequence:
        - variables:
            risen: "{{ (repeat.index - 1) / steps }}"
        # With no transition, as some bulbs drop a level that fades together with a colour.
        - action: light.turn_on
          target:
            entity_id: "{{ dark }}"
          data:
            brightness_pct: "{{ (1 + (brightness - 1) * risen ** 2) | round }}"
            color_temp_kelvin: "{{ (2200 + 1800 * risen) | int }}"
          continue_on_error: true
        - wait_for_trigger:
            - trigger: jeeves.manual_hold
              target:
                entity_id: !input lights
              options:
                by: person
            - trigger: state
              entity_id: !input lights
              from: "on"
              to: "off"
          timeout: 30
        - if: "{{ wait.completed }}"
          then:
            - stop: Somebody has taken over
