set_override:
  target:
  fields:
    duration:
      default:
        minutes: 30
      selector:
        duration:
clear_override:
  target:
explain:
  target:
reset_learning:
  target:
configure_room:
  target:
  fields:
    type:
      selector:
        select:
          translation_key: room_type
          mode: dropdown
          options: [hall, bathroom, kitchen, living, bedroom, office, garage, nursery, outdoor, other]
    light_mode:
      selector:
        select:
          translation_key: light_mode
          mode: dropdown
          options: [automatic, on_off, off_only]
    levels:
      collapsed: true
      fields:
        brightest_pct: &percent
          selector:
            number: {min: 1, max: 100, unit_of_measurement: "%", mode: box}
        dimmest_pct: *percent
        target_lux:
          selector:
            number: {min: 5, max: 5000, unit_of_measurement: lx, mode: box}
        windowless:
          selector:
            boolean:
    holds:
      collapsed: true
      fields:
        shortest_hold: &duration
          selector:
            duration:
        longest_hold: *duration
    night:
      collapsed: true
      fields:
        glow_pct: *percent
        night_start: &time
          selector:
            time:
        night_end: *time
        night_entity:
          selector:
            entity:
              domain: [binary_sensor, input_boolean, schedule, sun, switch]
    lamps:
      collapsed: true
      fields:
        main_lights: &lamps
          selector:
            entity: {domain: [light, switch], multiple: true}
        accent_lights: *lamps
        night_lights: *lamps
        manual_lights: *lamps
    scenes:
      collapsed: true
      fields:
        morning_scene: &scene
          selector:
            entity: {domain: scene}
        day_scene: *scene
        evening_scene: *scene
        night_scene: *scene
        watching_scene: *scene
    spaces:
      collapsed: true
      fields:
        joined: &areas
          selector:
            area: {multiple: true}
        neighbours: *areas
    members:
      collapsed: true
      fields:
        include: &members
          selector:
            entity:
              domain: [binary_sensor, cover, event, input_boolean, light, media_player, sensor, switch]
              multiple: true
        exclude: *members
        extends_only:
          selector:
            entity: {domain: [binary_sensor, event, input_boolean], multiple: true}
        outside_doors: &doors
          selector:
            entity: {domain: binary_sensor, multiple: true}
        inside_doors: *doors
route:
  fields:
    text:
      required: true
      example: Turn off the kitchen lights
      selector:
        text:
    language:
      selector:
        language:
    device_id:
      selector:
        device:
get_context:
  fields:
    types:
      selector:
        select:
          multiple: true
          translation_key: context_type
          options: [location, recent_memory, environment, presence, schedule, devices, history]
    person: &person
      selector:
        entity:
          domain: person
remember:
  fields:
    text:
      required: true
      example: The spare key is under the blue flowerpot
      selector:
        text:
    person: *person
    private:
      default: false
      selector:
        boolean:
recall:
  fields:
    query: &query
      example: spare key
      selector:
        text:
    person: *person
    limit:
      default: 3
      selector:
        number:
          min: 1
          max: 100
forget:
  fields:
    id:
      selector:
        text:
    query: *query
    text: *query
    person: *person
remind:
  fields:
    message: &message
      required: true
      selector:
        text:
    at:
      required: true
      selector:
        datetime:
    person: *person
    rrule:
      example: FREQ=WEEKLY;INTERVAL=2;BYDAY=TU
      selector:
        text:
announce:
  fields:
    message: *message
    person: *person
    area_id:
      selector:
        area:
          multiple: true
    floor_id:
      selector:
        floor:
          multiple: true
    everywhere:
      default: false
      selector:
        boolean:
get_episodes:
  target:
  fields:
    start: &moment
      selector:
        datetime:
    end: *moment
    limit:
      default: 200
      selector:
        number:
          min: 1
          max: 2000
          mode: box
    cursor:
      selector:
        text:
get_routines:
  target:
  fields:
    start: *moment
    end: *moment
restore:
list_rules:
set_rule:
  fields:
    text: &words
      required: true
      selector:
        text:
    id:
      selector:
        text:
    preview:
      default: false
      selector:
        boolean:
teach:
  fields:
    phrase: *words
    meaning: *words
pause_rule:
  fields:
    id: *words
resume_rule:
  fields:
    id: *words
delete_rule:
  fields:
    id: *words
